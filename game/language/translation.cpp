#include "game/language/translation.hpp"

#include <cstdlib>

#include <boost/locale/gnu_gettext.hpp>

namespace battleship {
namespace {

namespace gettext = boost::locale::gnu_gettext;
using Catalogue = boost::locale::message_format<char>;

/// Only a holder for the catalogue. It has none while the language is English.
std::locale currentLanguage = std::locale::classic();

const char* lookUp(const Phrase& phrase) {
    if (!std::has_facet<Catalogue>(currentLanguage) || phrase.text.empty()) return nullptr;
    const auto& catalogue = std::use_facet<Catalogue>(currentLanguage);
    const char* context = phrase.kind == Phrase::Kind::Config ? "config" : nullptr;
    return phrase.plural != nullptr ? catalogue.get(0, context, phrase.text.c_str(), phrase.count)
                                    : catalogue.get(0, context, phrase.text.c_str());
}

}  // namespace

void useLanguage(std::string_view preferences, const std::filesystem::path& folder) {
    currentLanguage = std::locale::classic();
    for (const std::string& locale : wordsOf(preferences, ":")) {
        const std::string regional = locale.substr(0, locale.find_first_of(".@"));
        for (const std::string& name : {regional, regional.substr(0, regional.find('_'))}) {
            if (name == "en") return;
            if (std::error_code ignored;
                !exists(folder / name / "LC_MESSAGES/battleship.mo", ignored))
                continue;
            gettext::messages_info where;
            where.language = name;
            where.encoding = "UTF-8";
            where.domains.emplace_back("battleship");
            where.paths.push_back(folder.string());
            currentLanguage = {currentLanguage, gettext::create_messages_facet<char>(where)};
            return;
        }
    }
}

std::string systemLanguages() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value != nullptr && *value != '\0') return value;
    }
    return {};
}

std::string tr(const Phrase& phrase) {
    return phrase.in(lookUp);
}

}  // namespace battleship
