//! The module that every user loads: generating, solving, grading, explaining and playing.

#![no_main]

mod describe;
mod game;
mod generator;
mod languages;
mod recent;
mod solving;
