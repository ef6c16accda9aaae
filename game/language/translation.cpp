#include "game/language/translation.hpp"

#include <algorithm>
#include <cstdlib>

#include <boost/locale/gnu_gettext.hpp>
#include <boost/locale/util.hpp>

namespace battleship {
namespace {

namespace gettext = boost::locale::gnu_gettext;
using Catalogue = boost::locale::message_format<char>;

/// Only a holder for the catalogue. It has none while the language is English.
std::locale currentLanguage = std::locale::classic();

const Catalogue* catalogueOf(const std::locale& language) {
    return std::has_facet<Catalogue>(language) ? &std::use_facet<Catalogue>(language) : nullptr;
}

bool hasCatalogue(const std::string& id, const std::filesystem::path& folder) {
    std::error_code ignored;
    return exists(folder / id / "LC_MESSAGES/battleship.mo", ignored);
}

std::locale loadCatalogue(const std::string& id, const std::filesystem::path& folder) {
    gettext::messages_info where;
    where.language = id;
    where.encoding = "UTF-8";
    where.domains.emplace_back("battleship");
    where.paths.push_back(folder.string());
    return {std::locale::classic(), gettext::create_messages_facet<char>(where)};
}

const char* lookUp(const std::locale& language, const char* context, const char* text) {
    const Catalogue* catalogue = catalogueOf(language);
    return catalogue != nullptr ? catalogue->get(0, context, text) : nullptr;
}

}  // namespace

const char* inPlayersLanguage(const Phrase& phrase) {
    const Catalogue* catalogue = catalogueOf(currentLanguage);
    if (catalogue == nullptr || phrase.text.empty()) return nullptr;
    const char* context = phrase.kind == Phrase::Kind::Config ? "config" : nullptr;
    return phrase.plural != nullptr ? catalogue->get(0, context, phrase.text.c_str(), phrase.count)
                                    : catalogue->get(0, context, phrase.text.c_str());
}

void useLanguage(std::string_view preferences, const std::filesystem::path& folder) {
    currentLanguage = std::locale::classic();
    for (const std::string& locale : wordsOf(preferences, ":")) {
        const std::string regional = locale.substr(0, locale.find_first_of(".@/\\"));
        for (const std::string& id : {regional, regional.substr(0, regional.find('_'))}) {
            if (id == "en") return;
            if (!hasCatalogue(id, folder)) continue;
            currentLanguage = loadCatalogue(id, folder);
            return;
        }
    }
}

std::string systemLanguages() {
    for (const char* variable : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
        const char* value = std::getenv(variable);
        if (value != nullptr && *value != '\0') return value;
    }
    // Windows has no such variables.
    return boost::locale::util::get_system_locale(true);
}

std::vector<Language> languagesIn(const std::filesystem::path& folder) {
    std::vector<Language> languages{{"en", "English"}};
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
        const std::string id = entry.path().filename().string();
        if (!hasCatalogue(id, folder)) continue;
        const std::locale language = loadCatalogue(id, folder);
        // TRANSLATORS: the name of your own language, in that language.
        if (const char* name = lookUp(language, "language", "English"))
            languages.push_back({id, name});
    }
    std::ranges::sort(languages.begin() + 1, languages.end(), {}, &Language::id);
    return languages;
}

std::string trIn(const char* context, const char* text) {
    const char* words = lookUp(currentLanguage, context, text);
    return words != nullptr ? words : text;
}

std::string tr(const Phrase& phrase) {
    return phrase.in(inPlayersLanguage);
}

std::string joined(const std::vector<std::string>& parts, std::string_view between) {
    std::string whole;
    for (const std::string& part : parts) {
        if (!whole.empty() && !part.empty()) whole += between;
        whole += part;
    }
    return whole;
}

}  // namespace battleship
