//! The slash commands, as they are registered. `decode` reads them back.

use serenity::all::CommandOptionType::{Attachment, Boolean, String as Text, SubCommand, User};
use serenity::all::{CreateCommand, CreateCommandOption, InstallationContext, InteractionContext, Permissions};
use strum::VariantArray;

use crate::rules::{Difficulty, Mode};
use crate::store::{Game, Period};

/// As the `difficulty` of `/hangman settings`, this takes the server's choice back.
pub const ANY_DIFFICULTY: &str = "any";

pub fn all() -> Vec<CreateCommand> {
    let guess = CreateCommandOption::new(Text, "text", "A letter, the whole word, or your number in a duel");
    let duel = [
        CreateCommandOption::new(User, "opponent", "Who to challenge").required(true),
        CreateCommandOption::new(User, "challenger", "Set up a duel between two other people"),
    ];
    let leaderboard =
        [one_of::<Game>("game", "Hangman, if left out"), one_of::<Period>("period", "All time, if left out")];
    vec![
        anywhere("hangman", "Play Hangman", hangman()),
        anywhere("guess", "Guess a letter or the word", [guess.required(true)]),
        in_servers("duel", "Challenge someone to the number game Guess", duel),
        in_servers("leaderboard", "See who leads in this server", leaderboard),
        in_servers("wordpack", "Manage this server's own word lists", wordpack())
            .default_member_permissions(Permissions::MANAGE_GUILD),
    ]
}

fn hangman() -> [CreateCommandOption; 9] {
    let start = [
        suggested("pack", "Where the word comes from"),
        one_of::<Difficulty>("difficulty", "Hard hides the hint and pays double"),
        one_of::<Mode>("mode", "In evil mode, the bot dodges your guesses"),
        CreateCommandOption::new(Boolean, "solo", "Play on a board that only you see"),
    ];
    let settings = [
        suggested("pack", "The pack for rounds that name none"),
        one_of::<Difficulty>("difficulty", "The difficulty of rounds that name none")
            .add_string_choice(ANY_DIFFICULTY, ANY_DIFFICULTY),
        suggested("timezone", "When days, weeks and months begin"),
        CreateCommandOption::new(Boolean, "challenges", "Whether players may set words for each other"),
    ];
    let user = |description| [CreateCommandOption::new(User, "user", description)];
    [
        subcommand("start", "Start a round, or show the one that is running", start),
        subcommand("stop", "End the round and reveal its word", []),
        subcommand("daily", "Play today's word, in private", []),
        subcommand("challenge", "Set a word for the channel to guess", []),
        subcommand("stats", "Show a player's record", user("You, if left out")),
        subcommand("help", "How to play", []),
        subcommand("forget", "Delete everything that is stored about you", []),
        subcommand("settings", "Show or change this server's defaults (Manage Server)", settings),
        subcommand("reset", "Clear scores in this server (Manage Server)", user("Everyone, if left out")),
    ]
}

fn wordpack() -> [CreateCommandOption; 4] {
    let add = [
        CreateCommandOption::new(Text, "name", "What to call the pack; one of that name is replaced").required(true),
        CreateCommandOption::new(Attachment, "file", "A text or CSV file: a word on each line, then its hint"),
        CreateCommandOption::new(Text, "words", "Or type them: cat, dog: it barks, ice cream"),
    ];
    let name = || [suggested("name", "Which pack").required(true)];
    [
        subcommand("add", "Add or replace a word list", add),
        subcommand("list", "List this server's packs", []),
        subcommand("export", "Download a pack as CSV", name()),
        subcommand("remove", "Delete a pack", name()),
    ]
}

fn in_servers(name: &str, description: &str, options: impl Into<Vec<CreateCommandOption>>) -> CreateCommand {
    let command = CreateCommand::new(name).description(description).set_options(options.into());
    command.integration_types(vec![InstallationContext::Guild]).contexts(vec![InteractionContext::Guild])
}

fn anywhere(name: &str, description: &str, options: impl Into<Vec<CreateCommandOption>>) -> CreateCommand {
    in_servers(name, description, options).add_context(InteractionContext::BotDm)
}

fn subcommand(
    name: &str,
    description: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    CreateCommandOption::new(SubCommand, name, description).set_sub_options(options)
}

fn suggested(name: &str, description: &str) -> CreateCommandOption {
    CreateCommandOption::new(Text, name, description).set_autocomplete(true)
}

fn one_of<T: VariantArray + Copy + Into<&'static str>>(name: &str, description: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(Text, name, description);
    T::VARIANTS.iter().fold(option, |option, &choice| option.add_string_choice(choice.into(), choice.into()))
}
