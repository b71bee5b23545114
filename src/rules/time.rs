//! Points in time and calendar days, as values that the caller supplies.

use std::ops::{Add, Sub};
use std::time::Duration;

use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use jiff::{Span, Timestamp};
use serde::{Deserialize, Serialize};

/// Milliseconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Moment(pub i64);

impl Moment {
    pub fn seconds(self) -> i64 {
        self.0.div_euclid(1000)
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self(self.0 + span.as_millis() as i64)
    }
}

impl Sub<Duration> for Moment {
    type Output = Self;

    fn sub(self, span: Duration) -> Self {
        Self(self.0 - span.as_millis() as i64)
    }
}

/// A date on some server's calendar, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Day(pub i64);

const EPOCH: Date = date(1970, 1, 1);

impl Day {
    pub fn at(moment: Moment, zone: &TimeZone) -> Self {
        let instant = Timestamp::from_millisecond(moment.0).unwrap_or_default();
        Self(zone.to_datetime(instant).date().duration_since(EPOCH).as_hours() / 24)
    }

    pub fn date(self) -> Date {
        EPOCH.saturating_add(Span::new().days(self.0))
    }

    /// When the next day begins.
    pub fn end(self, zone: &TimeZone) -> Moment {
        Moment(Self(self.0 + 1).date().to_zoned(zone.clone()).map_or(0, |start| start.timestamp().as_millisecond()))
    }

    pub fn minus(self, days: i64) -> Self {
        Self(self.0 - days)
    }

    pub fn monday(self) -> Self {
        self.minus(self.date().weekday().to_monday_zero_offset().into())
    }

    pub fn first_of_month(self) -> Self {
        self.minus(i64::from(self.date().day()) - 1)
    }
}
