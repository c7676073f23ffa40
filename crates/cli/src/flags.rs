//! The flag for each setting that a message of the library can name.

use alcuin::__private::Setting;

/// A setting as it is typed. Most flags are named as the library's calls are.
pub fn spell(setting: Setting, value: Option<&str>) -> String {
    let name = match setting {
        Setting::Csv => "csv",
        Setting::DecimalComma => "decimal",
        Setting::EachStart => "each-start",
        Setting::Filter => "where",
        Setting::Goal => "to",
        Setting::Json => "json",
        Setting::Judge => "judge",
        Setting::Start => "from",
        Setting::TimeBudget => "time-limit",
        Setting::Trials => "trials",
        Setting::UnlimitedBudget => "budget none",
        _ => &setting.name().replace('_', "-"),
    };
    let value = match (setting, value) {
        (_, None) => return format!("--{name}"),
        (Setting::DecimalComma, Some("true")) => "comma",
        (Setting::DecimalComma, Some("false")) => "point",
        (Setting::Header, Some("true")) => "yes",
        (Setting::Header, Some("false")) => "no",
        (_, Some(value)) => value,
    };
    format!("--{name} {value}")
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::*;

    #[test]
    fn every_setting_is_a_flag_of_some_command() {
        let command = crate::arguments::Arguments::command();
        let arguments = command.get_subcommands().flat_map(|command| command.get_arguments());
        let flags: Vec<_> = arguments.filter_map(|argument| argument.get_long()).collect();
        for &setting in Setting::ALL {
            let spelt = spell(setting, None);
            assert!(flags.contains(&spelt[2..].split(' ').next().unwrap()), "{spelt}");
        }
    }
}
