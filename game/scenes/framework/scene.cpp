#include "game/scenes/framework/scene.hpp"

#include "game/scenes/framework/scene_stack.hpp"

namespace battleship {

bool Scene::handle(const Input& input) {
    if (controls_.handle(input)) return true;
    if (!input.is(Key::Escape) || input.repeated) return false;
    back();
    return true;
}

void Scene::open(std::unique_ptr<Scene> scene) {
    context_.stack.push(std::move(scene));
}

void Scene::back() {
    context_.stack.pop();
}

Button& Scene::addMainButton(std::string_view id, const Rect& area, Button::Face face,
                             std::function<void()> action) {
    face.look = Button::Look::Primary;
    Button& button = addButton(id, area, std::move(face), std::move(action));
    controls_.focus(&button);
    return button;
}

}  // namespace battleship
