//! The links that a browser holds, by its cookie.

use app::wire::{Holding, Place};
use axum::{Json, extract::State};

use crate::{
    failure::Failure,
    server::App,
    web::{Body, Device},
};

/// List the links that this browser holds
#[utoipa::path(get, path = "/device", security(), responses((status = OK, body = Vec<Place>)))]
pub async fn list(State(app): State<App>, device: Device) -> Json<Vec<Place>> {
    Json(places(&app, &device).await)
}

pub async fn places(app: &App, device: &Device) -> Vec<Place> {
    let mut places = Vec::new();
    for &(club, link) in &device.links {
        // One club that cannot be read must not hide the others.
        let Ok(open) = app.clubs.get(club).await else { continue };
        let state = open.read();
        if state.links.active(link).is_some()
            && let Ok(held) = state.links.get(link)
        {
            places.push(Place { holding: Holding { club, link }, offer: state.offer(held) });
        }
    }
    places
}

/// Choose which of its links this browser opens a club with
#[utoipa::path(put, path = "/device", security(), request_body = Holding, responses((status = OK)))]
pub async fn choose(
    State(app): State<App>,
    mut device: Device,
    Body(Holding { club, link }): Body<Holding>,
) -> Result<(Device, Json<()>), Failure> {
    if !device.links.contains(&(club, link)) {
        return Err(Failure::SignedOut);
    }
    device.take(&app, club, link).await?;
    Ok((device, Json(())))
}

/// Sign this browser out of every link
#[utoipa::path(delete, path = "/device", security(), responses((status = OK)))]
pub async fn sign_out(State(app): State<App>, mut device: Device) -> Result<(Device, Json<()>), Failure> {
    device.forget(&app).await?;
    Ok((device, Json(())))
}
