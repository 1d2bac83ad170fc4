//! What the staff are asked before a ban, and before they make an admin.

use crate::app::Role;
use crate::app::moderation::{AccountRecord, ModerationAction};
use crate::rules::Phase;
use crate::web::form::Form;
use crate::web::page::confirm::Confirmation;
use crate::web::text::Text;

pub fn of<'a>(
    t: &'a Text,
    form: &'a Form,
    measure: &ModerationAction,
    AccountRecord { account, planets, .. }: &AccountRecord,
) -> Option<Confirmation<'a>> {
    let ask = |question, button| {
        Confirmation::new(t, form, t.say(question).with("name", &account.name), t.get(button))
    };
    match measure {
        ModerationAction::Ban(reason) => {
            let in_play = planets.iter().filter(|(round, _)| round.world.phase != Phase::Ended);
            let frozen = in_play.map(|(round, ruler)| {
                t.say("confirm-ban-planet")
                    .with("planet", &ruler.planet_name)
                    .with("round", &round.about.name)
            });
            let frozen: Vec<_> = frozen.collect();
            let for_good = (!frozen.is_empty()).then(|| t.get("confirm-ban-for-good"));
            Some(
                ask("confirm-ban", "staff-ban")
                    .with([t.say("confirm-ban-reason").with("reason", reason.as_str())])
                    .with(frozen)
                    .with(for_good)
                    .with(account.is_staff().then(|| t.get("confirm-ban-role"))),
            )
        }
        ModerationAction::Appoint(Role::Admin) => Some(
            ask("confirm-admin", "confirm-admin-button")
                .with([t.get("confirm-admin-powers"), t.get("confirm-admin-undo")]),
        ),
        _ => None,
    }
}
