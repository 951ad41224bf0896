// Plays gallery.trp with a guard whose mind is written in C++, and writes the take.
#include <troupe/troupe.h>

#include <cmath>
#include <iostream>

namespace {

double metresBetween(const Troupe::Thing& first, const Troupe::Thing& second) {
    const Troupe::Point from = first.position().value();
    const Troupe::Point to = second.position().value();
    return std::hypot(to.x - from.x, to.y - from.y);
}

std::vector<Troupe::Intent> guardTheStatue(const Troupe::Scene& scene) {
    if (!scene["Guard"].activities().empty()) {
        return {};
    }
    for (const Troupe::Thing& visitor : scene.things("Visitor")) {
        if (!visitor.truth("warned") && metresBetween(visitor, scene["Statue"]) < 2) {
            return {{"Guard", "Warn", {visitor}, visitor.name() + " is too near the statue"}};
        }
    }
    return {};
}

} // namespace

int main(int count, char** arguments) try {
    if (count != 3) {
        std::cerr << "Usage: gallery SCENARIO TAKE\n";
        return 2;
    }
    const Troupe::Scenario scenario = Troupe::Scenario::load(arguments[1]);
    for (const Troupe::Diagnostic& diagnostic : scenario.diagnostics()) {
        std::cerr << diagnostic.text << '\n';
    }
    if (!scenario.ok()) {
        return 1;
    }

    Troupe::Run run(scenario);
    run.setSource("Security", guardTheStatue);
    while (run.step()) {
        for (const Troupe::Event& event : run.scene().events()) {
            if (event.kind == "end" && event.action == "Warn") {
                std::cout << event.time << " s: " << event.actor << " has warned " << event.target << '\n';
            }
        }
    }
    run.writeTake(arguments[2]);
    return 0;
} catch (const Troupe::Error& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
