//! What a host wants to know: who comes, who comes back, where newcomers stop, and how long the disk will last.

use std::borrow::Borrow;

use askama::Template;

use crate::app::App;
use crate::app::hosting::activity::{Activity, Returns};
use crate::app::hosting::disk::Disk;
use crate::app::hosting::guide_stops::{GuideStops, MAX_PLAYERS};
use crate::web::http::error::Response;
use crate::web::http::visit::Admin;
use crate::web::page::Page;
use crate::web::page::chart::Plot;
use crate::web::text::Text;

/// With fewer days left, the disk's forecast is a warning.
const SOON_DAYS: i64 = 30;
/// No trend holds for longer.
const FAR_DAYS: i64 = 5 * 365;

#[derive(Template)]
#[template(path = "admin/dashboard.html")]
struct Dashboard<'a> {
    t: &'a Text,
    activity: Activity,
    by_day: Plot<'a>,
    guides: Vec<GuideStops>,
    disk: Disk,
}

impl Dashboard<'_> {
    fn share(&self, returns: &Returns) -> String {
        let percent = returns.percent().map(|it| self.t.say("dashboard-share").with("percent", it));
        percent.map_or_else(|| self.t.get("dashboard-too-early"), |percent| percent.worded())
    }

    fn part(&self, returns: &Returns) -> String {
        self.t.say("dashboard-part").with("part", returns.back).with("whole", returns.of).worded()
    }

    /// In the largest unit of which there are ten.
    fn size(&self, bytes: impl Borrow<i64>) -> String {
        let (id, shift) = match *bytes.borrow() {
            bytes if bytes >= 10 << 30 => ("dashboard-gigabytes", 30),
            bytes if bytes >= 10 << 20 => ("dashboard-megabytes", 20),
            _ => ("dashboard-kilobytes", 10),
        };
        self.t.say(id).with("count", bytes.borrow() >> shift).worded()
    }

    fn is_disk_urgent(&self) -> bool {
        self.disk.is_full() || self.disk.days_left().is_some_and(|days| days < SOON_DAYS)
    }

    fn forecast(&self) -> String {
        let (t, disk) = (self.t, &self.disk);
        match disk.days_left() {
            _ if disk.now.free_bytes.is_none() => t.get("dashboard-disk-unseen"),
            _ if disk.is_full() => t.get("dashboard-disk-full"),
            _ if disk.trend.is_none() => t.get("dashboard-disk-early"),
            None => t.get("dashboard-disk-steady"),
            Some(FAR_DAYS..) => t.get("dashboard-disk-years"),
            Some(days) => t.say("dashboard-disk-days").with("count", days).worded(),
        }
    }
}

pub async fn show(admin: Admin) -> Response {
    let read = |app: &App| Ok((app.activity()?, app.guide_stops()?, app.disk()?));
    let (t, (activity, guides, disk)) = (&admin.t, admin.site.read(read).await?);
    let bars = activity.days.iter().map(|(day, count)| (t.day(day), *count)).collect();
    let by_day = Plot::bars(t, t.get("dashboard-by-day"), bars);
    Page::new(&admin, t.get("dashboard-title")).respond(&Dashboard {
        t,
        activity,
        by_day,
        guides,
        disk,
    })
}
