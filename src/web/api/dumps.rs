//! The four text files that alliance tools import. `docs/players/api.md` has their format.

use std::fmt::Write;

use actix_web::HttpRequest;
use actix_web::web::Path;
use serde::Deserialize;

use super::{published, serve};
use crate::app::view::Reader;
use crate::app::view::groups::public::GroupRow;
use crate::app::view::rankings::Row;
use crate::app::view::rankings::groups::GroupKind;
use crate::app::{self, RoundId, Window};
use crate::rules::Coordinates;
use crate::rules::groups::Group;
use crate::rules::rankings::score;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;
use crate::web::text::Text;

const VERSION: &str = "1.00";
const END: &str = "EndOfPlanetarionDumpFile";
const ROWS_AT_ONCE: i64 = 500;

#[derive(Clone, Copy, Debug, Deserialize)]
pub enum Dump {
    #[serde(rename = "planet_listing")]
    Planets,
    #[serde(rename = "galaxy_listing")]
    Galaxies,
    #[serde(rename = "alliance_listing")]
    Alliances,
    #[serde(rename = "user_feed")]
    Feed,
}

pub async fn show(visit: Visit, request: HttpRequest, path: Path<(RoundId, Dump)>) -> Response {
    let ((id, dump), author) = (*path, visit.site.options.name.clone());
    let all = [Dump::Planets, Dump::Galaxies, Dump::Alliances, Dump::Feed];
    let make = move |reader: &mut Reader| {
        all.into_iter()
            .map(|dump| Ok((format!("{dump:?}"), write(reader, dump, &author)?)))
            .collect()
    };
    let document = published(&visit, id, format!("{dump:?}"), make).await?;
    Ok(serve(&request, "text/plain; charset=utf-8", document))
}

fn write(reader: &mut Reader, dump: Dump, author: &str) -> app::Result<String> {
    let (content, columns, mut text) = match dump {
        Dump::Planets => (
            "Planets",
            r#""id",x,y,z,"planet","ruler",faction,size,score,value,xp,"special""#,
            planets(reader)?,
        ),
        Dump::Galaxies => {
            ("Galaxies", r#"x,y,"name",size,score,value,xp"#, groups(reader, GroupKind::Galaxies)?)
        }
        Dump::Alliances => (
            "Alliances",
            r#"rank,"name",size,members,counted score,points,total score,total value"#,
            groups(reader, GroupKind::Alliances)?,
        ),
        Dump::Feed => ("Chronicle", r#"tick,"type","text""#, feed(reader)?),
    };
    let (tick, columns) = (reader.standings_cache()?.standings.tick, columns.replace(',', "\t"));
    let head = format!(
        "Content: {content}\nAuthor: {author}\nVersion: {VERSION}\nTick: {tick}\nSeparator: '\t'\n\
         EOF: '{END}'\nFormat: '{columns}'\n\n"
    );
    // In place, since the rows may take many megabytes.
    text.insert_str(0, &head);
    text.extend([END, "\n"]);
    Ok(text)
}

fn planets(reader: &mut Reader) -> app::Result<String> {
    let (mut text, rules) = (String::new(), reader.view.rules.clone());
    let hosts: Vec<_> = reader.wonders()?.into_iter().map(|(row, _)| row.profile.planet).collect();
    let count =
        i64::try_from(reader.standings_cache()?.standings.ranking.len()).unwrap_or_default();
    for offset in (0..=count / ROWS_AT_ONCE).map(|part| part * ROWS_AT_ONCE) {
        for Row { profile, place, .. } in reader.ranked(Window { offset, limit: ROWS_AT_ONCE })? {
            let (Some(place), Coordinates { cluster, galaxy, slot }) = (place, profile.coordinates)
            else {
                continue;
            };
            let xp = score::from_points(profile.experience, &rules);
            let special = [
                profile.is_bot.then_some("bot"),
                hosts.contains(&profile.planet).then_some("wonder"),
            ];
            let [planet, ruler] = [profile.planet_name, profile.ruler_name]
                .map(|name| quoted(&name.unwrap_or_default()));
            let (id, special) = (
                quoted(&profile.planet.0.to_string()),
                quoted(&special.into_iter().flatten().collect::<Vec<_>>().join(",")),
            );
            row(
                &mut text,
                &[
                    &id,
                    &cluster,
                    &galaxy,
                    &slot,
                    &planet,
                    &ruler,
                    &profile.faction,
                    &place.size,
                    &place.score,
                    &(place.score - xp),
                    &xp,
                    &special,
                ],
            );
        }
    }
    Ok(text)
}

fn groups(reader: &mut Reader, group_kind: GroupKind) -> app::Result<String> {
    let mut text = String::new();
    for GroupRow { rank, standing: sum, name } in reader.ranked_groups(group_kind, Window::ALL)? {
        let (name, value) = (quoted(&name.unwrap_or_default()), sum.score - sum.experience);
        match sum.group {
            Group::Galaxy { cluster, galaxy } => row(
                &mut text,
                &[&cluster, &galaxy, &name, &sum.size, &sum.score, &value, &sum.experience],
            ),
            Group::Alliance(_) => row(
                &mut text,
                &[
                    &rank,
                    &name,
                    &sum.size,
                    &sum.planets,
                    &sum.counted,
                    &sum.experience,
                    &sum.score,
                    &value,
                ],
            ),
        }
    }
    Ok(text)
}

/// Oldest first.
fn feed(reader: &mut Reader) -> app::Result<String> {
    let (mut text, t, chronicle) =
        (String::new(), Text::english(), reader.chronicle_at_last_tick(Window::ALL)?);
    for (tick, event) in chronicle.events.iter().rev() {
        row(
            &mut text,
            &[
                tick,
                &quoted(event.headline().unwrap_or_default()),
                &quoted(&t.alliance_event(event, &chronicle.names)),
            ],
        );
    }
    Ok(text)
}

fn row(text: &mut String, cells: &[&dyn std::fmt::Display]) {
    for (position, cell) in (1..).zip(cells) {
        // Writing to a string cannot fail.
        let _ = write!(text, "{cell}{}", if position == cells.len() { '\n' } else { '\t' });
    }
}

/// No name holds a tab or a line break, so a quotation mark is all that there is to escape.
fn quoted(text: &str) -> String {
    format!("\"{}\"", text.replace('"', "\"\""))
}
