//! Reads the `.pix` format, which README.md describes.

use super::sheet::{Sheet, colour};
use anyhow::{Context, Result, anyhow, bail, ensure};
use image::RgbaImage;
use std::{
    collections::{HashMap, HashSet},
    str::FromStr,
};

/// The longest side of a sheet or a layer, in pixels. Any graphics card loads a texture this size.
pub const MAX_SIDE: u32 = 4096;
pub const MAX_LAYERS_IN_FRAME: usize = 4096;

/// A line without its comment and outer spaces, in lower case.
struct Line {
    number: usize,
    text: String,
}

impl Line {
    fn keyword_and_rest(&self) -> (&str, &str) {
        let (keyword, rest) = self.text.split_once(char::is_whitespace).unwrap_or((&self.text, ""));
        (keyword, rest.trim())
    }

    fn is_pixel_row(&self) -> bool {
        !matches!(self.keyword_and_rest().0, "" | "sheet" | "layer" | "frame")
    }

    fn locate<T>(&self, result: Result<T>) -> Result<T> {
        result.map_err(|cause| anyhow!("line {}: {cause}", self.number))
    }
}

pub fn parse(source: &str) -> Result<Sheet> {
    let lines = clean_lines(source);
    let mut sheet = None;
    let mut layers = HashMap::new();
    let mut frames = Vec::new();
    let mut unread = lines.as_slice();
    while let [line, after @ ..] = unread {
        unread = after;
        match line.keyword_and_rest() {
            ("", _) => {}
            ("sheet", _) if sheet.is_some() => {
                line.locate(Err(anyhow!("a file has only one `sheet` line")))?;
            }
            ("sheet", sizes) => sheet = Some(line.locate(parse_sheet(sizes))?),
            ("layer", name) => {
                let height = after.iter().take_while(|line| line.is_pixel_row()).count();
                line.locate(check_layer(name, height, &layers))?;
                let rows;
                (rows, unread) = after.split_at(height);
                layers.insert(name, parse_rows(rows)?);
            }
            ("frame", recipe) => frames.push((line, recipe)),
            (other, _) => line.locate(Err(anyhow!(
                "expected `sheet`, `layer` or `frame`, found `{other:.40}` (a blank line ends a layer)"
            )))?,
        }
    }

    // Frames are painted last, so that they may come before the layers they name.
    let mut sheet = sheet.context("line 1: no `sheet` line, such as `sheet 32x32 4x2`")?;
    let mut painted = HashSet::new();
    for (line, recipe) in frames {
        line.locate(paint_frame(&mut sheet, recipe, &layers, &mut painted))?;
    }
    Ok(sheet)
}

fn clean_lines(source: &str) -> Vec<Line> {
    (1..)
        .zip(source.lines())
        // A line that holds only a comment is not a blank line: it does not end a layer.
        .filter(|(_, text)| !text.trim_start().starts_with('#'))
        .map(|(number, text)| {
            let code = text.split_once('#').map_or(text, |(code, _)| code);
            Line { number, text: code.trim().to_lowercase() }
        })
        .collect()
}

fn parse_sheet(sizes: &str) -> Result<Sheet> {
    let pairs: Option<Vec<[u32; 2]>> =
        words(sizes, &['x']).iter().map(|word| pair(word, 'x')).collect();
    let Some(&[frame_size, grid]) = pairs.as_deref() else {
        bail!("expected a frame size, then columns and rows, such as `sheet 32x32 4x2`");
    };
    let [width, height] = [0, 1].map(|axis| u64::from(frame_size[axis]) * u64::from(grid[axis]));
    ensure!(
        [width, height].iter().all(|side| (1..=u64::from(MAX_SIDE)).contains(side)),
        "the sheet would be {width}x{height} pixels; each side must be 1 to {MAX_SIDE}"
    );
    Ok(Sheet::clear(frame_size, grid))
}

fn check_layer(name: &str, height: usize, layers: &HashMap<&str, RgbaImage>) -> Result<()> {
    ensure!(
        !name.is_empty() && !name.contains(|c: char| c.is_whitespace() || c == '@' || c == ','),
        "a layer needs a name of one word without `@` or `,`, such as `layer body`"
    );
    ensure!(!layers.contains_key(name), "there is already a layer named `{name}`");
    ensure!(height > 0, "layer `{name}` has no rows");
    ensure!(height <= MAX_SIDE as usize, "layer `{name}` has more than {MAX_SIDE} rows");
    Ok(())
}

fn parse_rows(rows: &[Line]) -> Result<RgbaImage> {
    let mut width = None;
    let mut bytes = Vec::new();
    for row in rows {
        let pixels = row.locate(parse_row(&row.text, width))?;
        width = Some(pixels.len());
        bytes.extend(pixels.iter().flat_map(|pixel| pixel.0));
    }
    RgbaImage::from_raw(width.unwrap_or(0) as u32, rows.len() as u32, bytes)
        .context("a layer's rows do not fill it")
}

fn parse_row(text: &str, width_above: Option<usize>) -> Result<Vec<image::Rgba<u8>>> {
    let pixels = text
        .chars()
        .filter(|symbol| !symbol.is_whitespace())
        .map(|symbol| {
            colour(symbol).with_context(|| {
                format!("{symbol:?} is not a colour; use 0-9, a-f, or . for clear")
            })
        })
        .collect::<Result<Vec<_>>>()?;
    let width = pixels.len();
    ensure!(width <= MAX_SIDE as usize, "this row has more than {MAX_SIDE} pixels");
    if let Some(above) = width_above {
        ensure!(width == above, "this row is {width} wide, but the rows above it are {above} wide");
    }
    Ok(pixels)
}

fn paint_frame(
    sheet: &mut Sheet,
    recipe: &str,
    layers: &HashMap<&str, RgbaImage>,
    painted: &mut HashSet<[u32; 2]>,
) -> Result<()> {
    let words = words(recipe, &[',', '@']);
    let frame @ [column, row] = words
        .first()
        .and_then(|word| pair::<u32>(word, ','))
        .context("expected a column and a row, such as `frame 0,0 body`")?;
    let [columns, rows] = sheet.grid;
    ensure!(
        column < columns && row < rows,
        "frame {column},{row} is outside the {columns}x{rows} sheet; frames count from 0"
    );
    ensure!(painted.insert(frame), "frame {column},{row} is given twice");
    let placements = &words[1..];
    ensure!(
        placements.len() <= MAX_LAYERS_IN_FRAME,
        "this frame has more than {MAX_LAYERS_IN_FRAME} layers"
    );
    for placement in placements {
        let (name, place) = placement.split_once('@').unwrap_or((placement, "0,0"));
        let layer = layers.get(name).with_context(|| format!("no layer is named `{name}`"))?;
        let place = pair(place, ',').with_context(|| {
            format!("expected a place such as `{name}@2,-1`, found `{placement}`")
        })?;
        sheet.paint(frame, layer, place);
    }
    Ok(())
}

/// Splits at spaces, except those beside a joiner: `body @ 1, 2` is one word.
fn words(text: &str, joiners: &[char]) -> Vec<String> {
    let mut words: Vec<String> = Vec::new();
    for piece in text.split_whitespace() {
        match words.last_mut() {
            Some(word) if word.ends_with(joiners) || piece.starts_with(joiners) => {
                word.push_str(piece);
            }
            _ => words.push(piece.to_owned()),
        }
    }
    words
}

fn pair<T: FromStr>(word: &str, separator: char) -> Option<[T; 2]> {
    let (first, second) = word.split_once(separator)?;
    Some([first.parse().ok()?, second.parse().ok()?])
}
