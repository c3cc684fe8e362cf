mod cheating;
mod duels;
mod fuzz;
mod table;
