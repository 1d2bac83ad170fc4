//! The four text files that alliance tools import. `docs/programs/dumps.md` has their format.

use std::collections::BTreeMap;
use std::fmt::Write;

use actix_web::HttpRequest;
use actix_web::web::Path;
use serde::Deserialize;

use super::dialect::{Dialect, PLANET_WIDTH, RULER_WIDTH};
use super::{published, serve};
use crate::app::view::Reader;
use crate::app::view::groups::public::GroupRow;
use crate::app::view::rankings::Row;
use crate::app::view::rankings::groups::GroupKind;
use crate::app::{self, RoundId, Window};
use crate::rules::Coordinates;
use crate::rules::groups::Group;
use crate::rules::rankings::score;
use crate::rules::rankings::standings::GroupStanding;
use crate::web::http::error::Response;
use crate::web::http::visit::Visit;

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

#[derive(Clone, Copy, Deserialize)]
pub struct Wanted {
    id: RoundId,
    #[serde(default)]
    dialect: Dialect,
    dump: Dump,
}

/// The size, score and experience of the listed planets, by cluster and galaxy.
type Sums = BTreeMap<(i64, i64), [i64; 3]>;

pub async fn show(visit: Visit, request: HttpRequest, wanted: Path<Wanted>) -> Response {
    let Wanted { id, dialect, dump } = *wanted;
    let author = dialect.escaped(&visit.site.name());
    let name = move |dump: Dump| format!("{dialect:?} {dump:?}");
    let make = move |reader: &mut Reader| {
        let tick = reader.standings_cache()?.standings.tick;
        let (planets, sums) = planets(reader, dialect)?;
        let all = [
            (Dump::Planets, planets),
            (Dump::Galaxies, galaxies(reader, dialect, sums)?),
            (Dump::Alliances, alliances(reader, dialect)?),
            (Dump::Feed, feed(reader, dialect)?),
        ];
        Ok(all.map(|(dump, rows)| (name(dump), framed(rows, dump, &author, tick))).into())
    };
    let document = published(&visit, id, name(dump), make).await?;
    Ok(serve(&request, "text/plain; charset=utf-8", document))
}

fn framed(mut rows: String, dump: Dump, author: &str, tick: i64) -> String {
    let (content, columns) = match dump {
        Dump::Planets => {
            ("Planets", r#""id",x,y,z,"planet","ruler",faction,size,score,value,xp,"special""#)
        }
        Dump::Galaxies => ("Galaxies", r#"x,y,"name",size,score,value,xp"#),
        Dump::Alliances => (
            "Alliances",
            r#"rank,"name",size,members,counted score,points,total score,total value"#,
        ),
        Dump::Feed => ("Chronicle", r#"tick,"type","text""#),
    };
    let columns = columns.replace(',', "\t");
    let head = format!(
        "Content: {content}\nAuthor: {author}\nVersion: {VERSION}\nTick: {tick}\nSeparator: '\t'\n\
         EOF: '{END}'\nFormat: '{columns}'\n\n"
    );
    // In place, since the rows may take many megabytes.
    rows.insert_str(0, &head);
    rows.extend([END, "\n"]);
    rows
}

fn planets(reader: &mut Reader, dialect: Dialect) -> app::Result<(String, Sums)> {
    let (mut text, mut sums, rules) = (String::new(), Sums::new(), reader.view.rules.clone());
    let hosts: Vec<_> = reader.wonders()?.into_iter().map(|(row, _)| row.profile.planet).collect();
    let count =
        i64::try_from(reader.standings_cache()?.standings.ranking.len()).unwrap_or_default();
    for offset in (0..=count / ROWS_AT_ONCE).map(|part| part * ROWS_AT_ONCE) {
        for Row { profile, place, .. } in reader.ranked(Window { offset, limit: ROWS_AT_ONCE })? {
            let (Some(place), Coordinates { cluster: x, galaxy: y, slot: z }) =
                (place, profile.coordinates)
            else {
                continue;
            };
            let (size, score, xp) =
                (place.size, place.score, score::from_points(profile.experience, &rules));
            let sum = sums.entry((x, y)).or_default();
            *sum = [sum[0] + size, sum[1] + score, sum[2] + xp];

            let id = dialect.quoted(&profile.planet.0.to_string());
            let [planet, ruler] =
                [(profile.planet_name, PLANET_WIDTH), (profile.ruler_name, RULER_WIDTH)].map(
                    |(name, width)| dialect.quoted(&dialect.cut(&name.unwrap_or_default(), width)),
                );
            let faction = dialect.faction(&profile.faction, &rules);
            let marks = [
                profile.is_bot.then_some("bot"),
                profile.is_program.then_some("program"),
                hosts.contains(&profile.planet).then_some("wonder"),
            ];
            // Munin has no room for two, and no use for any.
            let marks = marks.into_iter().flatten().filter(|_| dialect != Dialect::Munin);
            let special = dialect.quoted(&marks.collect::<Vec<_>>().join(","));
            let value = score - xp;
            row(
                &mut text,
                &[&id, &x, &y, &z, &planet, &ruler, &faction, &size, &score, &value, &xp, &special],
            );
        }
    }
    Ok((text, sums))
}

/// Those that have a rank, and then every other that a listed planet is in.
fn galaxies(reader: &mut Reader, dialect: Dialect, mut unranked: Sums) -> app::Result<String> {
    let mut text = String::new();
    let mut add = |(x, y): (i64, i64), name: &str, [size, score, xp]: [i64; 3]| {
        row(&mut text, &[&x, &y, &dialect.quoted(name), &size, &score, &(score - xp), &xp]);
    };
    for GroupRow { standing: sum, name, .. } in
        reader.ranked_groups(GroupKind::Galaxies, Window::ALL)?
    {
        if let Group::Galaxy { cluster, galaxy } = sum.group {
            unranked.remove(&(cluster, galaxy));
            add(
                (cluster, galaxy),
                &name.unwrap_or_default(),
                [sum.size, sum.score, sum.experience],
            );
        }
    }
    for (galaxy, sum) in unranked {
        add(galaxy, "", sum);
    }
    Ok(text)
}

fn alliances(reader: &mut Reader, dialect: Dialect) -> app::Result<String> {
    let mut text = String::new();
    for GroupRow { rank, standing, name } in
        reader.ranked_groups(GroupKind::Alliances, Window::ALL)?
    {
        let GroupStanding {
            group: Group::Alliance(number),
            size,
            planets,
            counted,
            score,
            experience,
            ..
        } = standing
        else {
            continue;
        };
        let name = dialect.quoted(&dialect.alliance(&name.unwrap_or_default(), number));
        let value = score - experience;
        row(&mut text, &[&rank, &name, &size, &planets, &counted, &experience, &score, &value]);
    }
    Ok(text)
}

/// Oldest first.
fn feed(reader: &mut Reader, dialect: Dialect) -> app::Result<String> {
    let (mut text, mut chronicle) = (String::new(), reader.chronicle_at_last_tick(Window::ALL)?);
    for (number, name) in &mut chronicle.names.alliances {
        *name = dialect.alliance(name, *number);
    }
    for (tick, headline) in chronicle.events.iter().rev() {
        let event = headline.alliance_event();
        if let Some((kind, words)) = event.and_then(|event| dialect.event(event, &chronicle.names))
        {
            row(&mut text, &[tick, &dialect.quoted(kind), &dialect.quoted(&words)]);
        }
    }
    Ok(text)
}

fn row(text: &mut String, cells: &[&dyn std::fmt::Display]) {
    for (position, cell) in (1..).zip(cells) {
        // Writing to a string cannot fail.
        let _ = write!(text, "{cell}{}", if position == cells.len() { '\n' } else { '\t' });
    }
}
