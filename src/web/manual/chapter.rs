//! What a chapter is made of, all of it worded already.

use std::fmt::Display;

use crate::rules::Stock;
use crate::rules::rulesets::Ship;
use crate::web::art::Picture;

pub struct Chapter<'a> {
    pub anchor: &'static str,
    pub title: String,
    pub parts: Vec<Part<'a>>,
}

pub enum Part<'a> {
    Heading(String),
    Paragraph(String),
    Steps(Vec<String>),
    Table(Table),
    Cards(Vec<Card<'a>>),
}

/// A phone has room for three short columns beside the names.
pub struct Table {
    pub caption: String,
    pub subject: String,
    pub columns: Vec<String>,
    pub rows: Vec<Row>,
}

pub struct Row {
    pub name: String,
    pub note: Option<String>,
    pub numbers: Vec<String>,
}

/// One entry of a catalogue.
#[derive(Default)]
pub struct Card<'a> {
    pub name: String,
    /// In the ruleset, if commands name it by that.
    pub key: String,
    pub picture: Option<Picture>,
    pub ship: Option<&'a Ship>,
    pub tag: Option<String>,
    pub about: String,
    pub traits: Vec<(String, String)>,
    pub lines: Vec<String>,
    pub price: Option<Price>,
}

pub struct Price {
    pub amounts: Vec<(Stock, String)>,
    pub ticks: String,
}

impl<'a> Chapter<'a> {
    pub fn part(mut self, part: Part<'a>) -> Self {
        self.parts.push(part);
        self
    }

    pub fn heading(self, words: String) -> Self {
        self.part(Part::Heading(words))
    }

    pub fn text(self, words: impl Display) -> Self {
        self.part(Part::Paragraph(words.to_string()))
    }

    /// For a rule that a ruleset can switch off.
    pub fn text_if(self, applies: bool, words: impl Display) -> Self {
        if applies { self.text(words) } else { self }
    }
}
