//! How long the Descent takes to deal a floor. The aim is 100 ms at the 99th percentile, so this
//! times each deal by itself.

use game::{DataDir, DescentDealer, Error, Rank, Seed};
use std::time::Instant;

const FLOORS: usize = 12;
const SEEDS: u32 = 500;

fn main() -> Result<(), Error> {
    let (dealer, seed) = (DescentDealer::load(&DataDir::find()?)?, Seed::new("benchmark"));
    println!("floor  median ms  99th percentile  most");
    for floor in 0..FLOORS {
        let mut times = Vec::new();
        for number in 1..=SEEDS {
            let start = Instant::now();
            std::hint::black_box(dealer.deal_a_floor(
                floor,
                Rank::HIGHEST,
                &seed.numbered(number),
            )?);
            times.push(start.elapsed().as_secs_f64() * 1e3);
        }
        times.sort_by(f64::total_cmp);
        let [median, high, most] =
            [50, 99, 100].map(|percent| times[times.len() * percent / 100 - 1]);
        println!("{:5}  {median:9.1}  {high:15.1}  {most:4.0}", floor + 1);
    }
    Ok(())
}
