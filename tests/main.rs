//! Conversations with the real bot. They are one binary, so that linking stays quick.

mod support;

mod challenges;
mod crowds;
mod daily;
mod database_faults;
mod discord_faults;
mod discord_rules;
mod duels;
mod endpoint;
mod fairness;
mod hosting;
mod kills;
mod languages;
mod modes;
mod moving;
mod packs;
mod places;
mod posts;
mod privacy;
mod races;
mod released;
mod rounds;
mod scores;
mod screens;
mod stalls;
mod startup;
mod terminal;
mod translations;
mod truth;
mod turns;
mod upgrading;
