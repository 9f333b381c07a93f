//! A *look* is one way to draw a cell. A case lists each of its looks once, and cells refer to the list.

use crate::Tile;
use serde::Serialize;
use std::collections::HashMap;

#[derive(Serialize)]
struct Look {
    kind: &'static str,
    text: String,
    tint: Option<u32>,
    walled: f32,
}

#[derive(Default, Serialize)]
#[serde(transparent)]
pub(super) struct Looks {
    list: Vec<Look>,
    #[serde(skip)]
    places: HashMap<(Tile, u8), u32>,
}

impl Looks {
    /// The place of a tile's look in the list. On a scaled board a tile stands for a block of cells,
    /// and `solid`, from 0 to 1, says how much of the block is wall.
    pub fn place(&mut self, tile: Tile, solid: f32) -> u32 {
        let is_ground = matches!(tile, Tile::Floor | Tile::Terrain(_));
        let sixteenths = if is_ground { (solid * 16.0).round() as u8 } else { 0 };
        // The palette has six colours.
        let tile = if let Tile::TintedMover(symbol, tint) = tile {
            Tile::TintedMover(symbol, tint % 6)
        } else {
            tile
        };
        *self.places.entry((tile, sixteenths)).or_insert_with(|| {
            let (kind, text) = match tile {
                Tile::Outside => ("outside", String::new()),
                Tile::Floor => ("floor", String::new()),
                Tile::Terrain(symbol) => ("terrain", symbol.into()),
                Tile::Wall => ("wall", String::new()),
                Tile::Goal => ("goal", String::new()),
                Tile::Mover(symbol) | Tile::TintedMover(symbol, _) => ("mover", symbol.into()),
                Tile::Piece(symbol) => ("piece", symbol.into()),
                Tile::Placed(symbol) => ("placed", symbol.into()),
                Tile::Number(number) => ("number", number.to_string()),
            };
            let tint = if let Tile::TintedMover(_, tint) = tile { Some(tint) } else { None };
            self.list.push(Look { kind, text, tint, walled: f32::from(sixteenths) / 16.0 });
            self.list.len() as u32 - 1
        })
    }

    /// The same place as a character. Those from `]` on need no escaping.
    pub fn letter(&mut self, tile: Tile, solid: f32) -> char {
        char::from_u32(u32::from(']') + self.place(tile, solid)).unwrap_or(']')
    }
}
