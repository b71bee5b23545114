//! The slash commands, as they are registered. `decode` reads them back.

use serenity::all::CommandOptionType::{self, Attachment, Boolean, Channel, Integer, String as Text, SubCommand, User};
use serenity::all::{
    ChannelType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext, Permissions,
};
use strum::{EnumString, IntoStaticStr, VariantArray};

use crate::rules::score::Game;
use crate::rules::{Difficulty, Mode, race, schedule};
use crate::store::Period;

/// As the `difficulty` of `/hangman settings`, this takes the server's choice back.
pub const ANY_DIFFICULTY: &str = "any";
pub const MAX_SOLO_LIMIT: u32 = 1_000_000;

/// Each command that can be run, as it is typed.
#[derive(Clone, Copy, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Slash {
    Guess,
    Duel,
    Leaderboard,
    #[strum(serialize = "hangman start")]
    Start,
    #[strum(serialize = "hangman race")]
    Race,
    #[strum(serialize = "hangman stop")]
    Stop,
    #[strum(serialize = "hangman daily")]
    Daily,
    #[strum(serialize = "hangman challenge")]
    Challenge,
    #[strum(serialize = "hangman stats")]
    Stats,
    #[strum(serialize = "hangman help")]
    Help,
    #[strum(serialize = "hangman forget")]
    Forget,
    #[strum(serialize = "hangman settings")]
    Settings,
    #[strum(serialize = "hangman schedule")]
    Schedule,
    #[strum(serialize = "hangman reset")]
    Reset,
    #[strum(serialize = "wordpack add")]
    AddPack,
    #[strum(serialize = "wordpack list")]
    ListPacks,
    #[strum(serialize = "wordpack export")]
    ExportPack,
    #[strum(serialize = "wordpack remove")]
    RemovePack,
}

/// The name of an option, in whichever command.
#[derive(Clone, Copy, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum Opt {
    Text,
    Opponent,
    Challenger,
    Game,
    Period,
    Pack,
    Difficulty,
    Mode,
    Solo,
    User,
    Timezone,
    Challenges,
    SoloLimit,
    DailyPack,
    Channel,
    Hour,
    Name,
    File,
    Words,
}

/// The kinds of install that an application allows. A command may name no other.
#[derive(Clone, Copy, Default)]
pub struct Installs {
    pub server: bool,
    pub user: bool,
}

/// Where a command is of use.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Reach {
    Anywhere,
    InCompany,
    InOwnServers,
}

pub fn all(installs: Installs) -> Vec<CreateCommand> {
    let guess = option(Text, Opt::Text, "A letter, the whole word, or your number in a duel");
    let duel = [
        option(User, Opt::Opponent, "Who to challenge").required(true),
        option(User, Opt::Challenger, "Set up a duel between two other people"),
    ];
    let leaderboard =
        [one_of::<Game>(Opt::Game, "Hangman, if left out"), one_of::<Period>(Opt::Period, "All time, if left out")];
    let commands = [
        (Reach::Anywhere, command(Slash::Start, "Play Hangman", hangman())),
        (Reach::Anywhere, command(Slash::Guess, "Guess a letter or the word", [guess.required(true)])),
        (Reach::InCompany, command(Slash::Duel, "Challenge someone to a number duel", duel)),
        (Reach::InCompany, command(Slash::Leaderboard, "See who leads here", leaderboard)),
        (
            Reach::InOwnServers,
            command(Slash::AddPack, "Manage this server's own word lists", wordpack())
                .default_member_permissions(Permissions::MANAGE_GUILD),
        ),
    ];
    commands.into_iter().filter_map(|(reach, command)| offered(command, reach, installs)).collect()
}

/// `None` if no install that is allowed could use it.
fn offered(command: CreateCommand, reach: Reach, installs: Installs) -> Option<CreateCommand> {
    let by_users = installs.user && reach != Reach::InOwnServers;
    let kinds = [(installs.server, InstallationContext::Guild), (by_users, InstallationContext::User)];
    let contexts = [
        (true, InteractionContext::Guild),
        (reach == Reach::Anywhere, InteractionContext::BotDm),
        (by_users, InteractionContext::PrivateChannel),
    ];
    (installs.server || by_users).then(|| command.integration_types(chosen(kinds)).contexts(chosen(contexts)))
}

fn chosen<T>(all: impl IntoIterator<Item = (bool, T)>) -> Vec<T> {
    all.into_iter().filter_map(|(is_chosen, it)| is_chosen.then_some(it)).collect()
}

fn hangman() -> [CreateCommandOption; 11] {
    let start = [
        suggested(Opt::Pack, "Where the word comes from; type to search, or choose all"),
        one_of::<Difficulty>(Opt::Difficulty, "Easy shows the hint at once; hard shows no clue and pays double"),
        one_of::<Mode>(Opt::Mode, "In evil mode, the bot dodges your guesses"),
        option(Boolean, Opt::Solo, "Play on a board that only you see"),
    ];
    let race = [
        option(Integer, Opt::Words, "How many words; 5, if left out")
            .min_int_value(*race::WORDS.start() as u64)
            .max_int_value(*race::WORDS.end() as u64),
        suggested(Opt::Pack, "Where the words come from; type to search, or choose all"),
        one_of::<Difficulty>(Opt::Difficulty, "Easy shows the hint at once; hard shows no clue"),
    ];
    let settings = [
        suggested(Opt::Pack, "The pack for rounds that name none"),
        one_of::<Difficulty>(Opt::Difficulty, "The difficulty of rounds that name none")
            .add_string_choice(ANY_DIFFICULTY, ANY_DIFFICULTY),
        suggested(Opt::Timezone, "When days and weeks begin: a city, or an offset such as UTC+2"),
        suggested(Opt::DailyPack, "The pack that the daily word comes from"),
        option(Boolean, Opt::Challenges, "Whether players may set words for each other"),
        option(Integer, Opt::SoloLimit, "How many rounds played alone pay points in a day")
            .min_int_value(0)
            .max_int_value(MAX_SOLO_LIMIT.into()),
    ];
    let schedule = [
        option(Channel, Opt::Channel, "Where to post").channel_types(vec![ChannelType::Text, ChannelType::News]),
        option(Integer, Opt::Hour, "When, in the server's time zone; 9, if left out")
            .min_int_value(*schedule::HOURS.start() as u64)
            .max_int_value(*schedule::HOURS.end() as u64),
    ];
    let user = |description| [option(User, Opt::User, description)];
    [
        subcommand(Slash::Start, "Start a round, or show the one that is running", start),
        subcommand(Slash::Race, "Start a race: everyone plays the same words", race),
        subcommand(Slash::Stop, "End the round and reveal its word", []),
        subcommand(Slash::Daily, "Play today's word, in private", []),
        subcommand(Slash::Challenge, "Set a word for the channel to guess", []),
        subcommand(Slash::Stats, "Show a player's record", user("You, if left out")),
        subcommand(Slash::Help, "How to play", []),
        subcommand(Slash::Forget, "Delete everything that is stored about you", []),
        subcommand(Slash::Settings, "Show or change the defaults here (for managers)", settings),
        subcommand(Slash::Schedule, "Post the daily word's invitation every day (for managers)", schedule),
        subcommand(Slash::Reset, "Clear scores here (for managers)", user("Everyone, if left out")),
    ]
}

fn wordpack() -> [CreateCommandOption; 4] {
    let add = [
        option(Text, Opt::Name, "What to call the pack; one of that name is replaced").required(true),
        option(Attachment, Opt::File, "A text or CSV file: a word on each line, then its hint"),
        option(Text, Opt::Words, "Or type them: cat, dog: it barks, ice cream"),
    ];
    let name = || [suggested(Opt::Name, "Which pack").required(true)];
    [
        subcommand(Slash::AddPack, "Add or replace a word list", add),
        subcommand(Slash::ListPacks, "List this server's packs", []),
        subcommand(Slash::ExportPack, "Download a pack as CSV", name()),
        subcommand(Slash::RemovePack, "Delete a pack", name()),
    ]
}

/// The top-level command that `slash` is, or is under.
fn command(slash: Slash, description: &str, options: impl Into<Vec<CreateCommandOption>>) -> CreateCommand {
    let name = <&str>::from(slash).split(' ').next().unwrap_or_default();
    CreateCommand::new(name).description(description).set_options(options.into())
}

fn subcommand(
    slash: Slash,
    description: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    let name = <&str>::from(slash).rsplit(' ').next().unwrap_or_default();
    CreateCommandOption::new(SubCommand, name, description).set_sub_options(options)
}

fn option(kind: CommandOptionType, name: Opt, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(kind, <&str>::from(name), description)
}

fn suggested(name: Opt, description: &str) -> CreateCommandOption {
    option(Text, name, description).set_autocomplete(true)
}

fn one_of<T: VariantArray + Copy + Into<&'static str>>(name: Opt, description: &str) -> CreateCommandOption {
    let add = |option: CreateCommandOption, &choice: &T| option.add_string_choice(choice.into(), choice.into());
    T::VARIANTS.iter().fold(option(Text, name, description), add)
}
