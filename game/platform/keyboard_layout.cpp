#include "game/platform/keyboard_layout.hpp"

#include <array>
#include <clocale>
#include <cstdlib>
#include <string_view>

#include "engine/text/unicode.hpp"
#include "game/platform/window.hpp"
#include "game/platform/x11.hpp"

namespace battleship {
namespace {

constexpr char32_t lastAscii = 0x7F;

#ifdef BATTLESHIP_X11

struct KeyRow {
    KeyCode first;
    std::string_view usKeys;
};

constexpr std::array keyRows{KeyRow{10, "1234567890"}, KeyRow{24, "qwertyuiop"},
                             KeyRow{38, "asdfghjkl"}, KeyRow{52, "zxcvbnm"}};

bool keyTypes(Display* display, KeyCode key, int group, std::string_view text) {
    KeySym symbol = XkbKeycodeToKeysym(display, key, group, 0);
    std::array<char, 8> bytes{};
    const int size = XkbTranslateKeySym(display, &symbol, 0, bytes.data(), bytes.size(), nullptr);
    return text == std::string_view(bytes.data(), size);
}

/// SFML 2.5 cannot name a key by its place, so the layout is searched for the character.
char32_t usKeyInPlaceOf(char32_t character, sf::Keyboard::Key /*pressed*/) {
    // A new connection has the layout as it is now.
    const X11Connection display = connectToDisplay();
    XkbStateRec state{};
    if (!display || XkbGetState(display.get(), XkbUseCoreKbd, &state) != Success) return 0;
    const std::string unshifted = lowerCase(encodeUtf8({&character, 1}));
    for (const KeyRow& row : keyRows) {
        for (std::size_t place = 0; place < row.usKeys.size(); ++place) {
            if (keyTypes(display.get(), row.first + place, state.group, unshifted))
                return row.usKeys[place];
        }
    }
    return 0;
}

#else

/// Windows and macOS give such a key the code that it has on a US keyboard.
char32_t usKeyInPlaceOf(char32_t /*character*/, sf::Keyboard::Key pressed) {
    using Code = sf::Keyboard::Key;
    const auto after = [&](Code first) {
        return static_cast<int>(pressed) - static_cast<int>(first);
    };
    if (pressed >= Code::A && pressed <= Code::Z) return U'a' + after(Code::A);
    if (pressed >= Code::Num1 && pressed <= Code::Num9) return U'1' + after(Code::Num1);
    return pressed == Code::Num0 ? U'0' : 0;
}

#endif

}  // namespace

void prepareKeyboard() {
#ifdef BATTLESHIP_X11
    // Xlib picks its table of accents by the locale, and that of the default one is Latin-1 alone.
    const char* own = std::setlocale(LC_CTYPE, "");
    const bool isDefault = own == nullptr || std::string_view(own) == "C";
    // SFML 2.6 and 3 read the environment again.
    if (std::setlocale(LC_CTYPE, "C.UTF-8") != nullptr && isDefault)
        setenv("LC_CTYPE", "C.UTF-8", 1);
#endif
}

char32_t usKeyOf(char32_t character, sf::Keyboard::Key pressed) {
    // Besides other alphabets, the digit rows of French, Belgian and Czech keyboards.
    constexpr std::u32string_view onDigitRows = U"&\"'(-_!+";
    if (character > lastAscii) return usKeyInPlaceOf(character, pressed);
    if (onDigitRows.find(character) == std::u32string_view::npos) return 0;
    const char32_t usKey = usKeyInPlaceOf(character, pressed);
    return usKey >= U'0' && usKey <= U'9' ? usKey : 0;
}

}  // namespace battleship
