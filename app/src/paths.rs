//! The addresses of pages.

use domain::{ClubId, page::Address, tournament::PublicCode};

pub fn club(club: ClubId) -> String {
    format!("/c/{club}")
}

pub fn new_tournament(club: ClubId) -> String {
    format!("/c/{club}/new")
}

pub fn screen(Address { club, tournament, screen, category }: Address) -> String {
    let query = category.map(|category| format!("?category={category}")).unwrap_or_default();
    format!("/c/{club}/t/{tournament}/{}{query}", <&str>::from(screen))
}

pub fn public(code: &PublicCode) -> String {
    format!("/p/{code}")
}
