#pragma once

#include <functional>
#include <future>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace battleship {

/// The file under assets/ for an ambience. Its name may be a player's, so all but letters, digits,
/// hyphens and underscores are escaped, and it cannot lead out of its folder.
std::string ambienceFile(std::string_view name);

/// Cross-fades from one weather's loop to the next, and holds only those that can be heard.
class Ambience {
public:
    class Stream {
    public:
        /// May run on another thread.
        virtual ~Stream() = default;
        /// From 0, where it rests, to 1.
        virtual void playAt(float volume) = 0;
    };
    using Open = std::function<std::unique_ptr<Stream>(const std::string& file)>;

    static constexpr float crossFadeSeconds = 2;

    explicit Ambience(Open open) : open_(std::move(open)) {}

    /// Called every frame. An empty name asks for silence.
    void update(float seconds, const std::string& wanted, float volume);

private:
    struct Layer {
        std::unique_ptr<Stream> stream;
        float level = 0;
    };

    void close(std::unique_ptr<Stream> stream);

    Open open_;
    std::map<std::string, Layer> layers_;
    std::future<void> closing_;
};

}  // namespace battleship
