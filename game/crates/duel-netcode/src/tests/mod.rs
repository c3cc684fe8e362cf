mod cheating;
mod duels;
mod table;
