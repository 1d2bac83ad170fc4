//! Words for what the community's webhook hears of a round.

use crate::app::alerts::bulletins::Bulletin;
use crate::app::view::rankings::hall_of_fame::Finisher;
use crate::runtime::notifier::Notification;
use crate::web::text::{Language, Text};

pub fn word(bulletin: &Bulletin, language: Language, base_url: &str) -> Notification {
    let Bulletin { view, has_opened, has_started, chronicle, results, .. } = bulletin;
    let (t, round) = (Text::new(language).in_round(view), &view.round);
    let say = |id| t.say(id).with("round", &round.about.name);
    let mut lines = Vec::new();
    if *has_opened {
        lines.push(say("bulletin-opened").worded());
        let start = round.timing.due_at.zip(round.schedule().ok());
        let start = start.map(|(time, schedule)| t.time_or_in(time, schedule.zone()));
        lines.extend(start.map(|time| t.say("bulletin-starts").with("time", time).worded()));
    }
    lines.extend(has_started.then(|| say("bulletin-started").worded()));
    for (tick, event) in chronicle.events.iter().rev() {
        let news = t.headline(event, chronicle);
        lines.push(say("bulletin-event").with("tick", tick).with("news", news).worded());
    }
    if let Some(results) = results {
        let victor = results.victor.as_ref().map(|it| t.say("results-victor").with("alliance", it));
        let place = |finisher: &Finisher| {
            let name = finisher.planet_name.clone().unwrap_or_else(|| t.get("rankings-erased"));
            let place = t.say("bulletin-place").with("rank", finisher.rank);
            place.with("name", name).with("score", finisher.score)
        };
        let end = [say("bulletin-ended")].into_iter().chain(victor);
        // First, since a webhook may have no room for all.
        lines.splice(..0, end.chain(results.best.iter().map(place)).map(|it| it.worded()));
    }
    let page = match (results, chronicle.events.is_empty()) {
        (Some(_), _) => "/results",
        (None, false) => "/chronicle",
        (None, true) => "",
    };
    Notification {
        subject: round.about.name.clone(),
        lines,
        link: format!("{base_url}/rounds/{}{page}", round.id),
        footer: String::new(),
        unsubscribe: None,
        alerts: Vec::new(),
    }
}
