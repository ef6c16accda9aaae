#include "game/media/ogg.hpp"

#include <algorithm>

#include <ogg/ogg.h>

namespace battleship {

bool isIntactOgg(std::string_view bytes) {
    ogg_sync_state reader{};
    ogg_sync_init(&reader);
    const auto size = static_cast<long>(bytes.size());
    if (char* buffer = ogg_sync_buffer(&reader, size)) std::ranges::copy(bytes, buffer);
    ogg_sync_wrote(&reader, size);

    ogg_page page{};
    bool ended = false;
    while (!ended && ogg_sync_pageseek(&reader, &page) > 0) ended = ogg_page_eos(&page) != 0;
    ogg_sync_clear(&reader);
    return ended;
}

}  // namespace battleship
