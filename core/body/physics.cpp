#include "core/body/physics.h"

#include "core/body/dynamics/contacts.h"
#include "core/body/dynamics/grips.h"
#include "core/body/dynamics/joints.h"

namespace troupe {

using namespace dynamics;

struct PhysicsState {
    Barriers barriers;
    Bodies bodies;
    Contacts contacts;
    /// Motors ask after each body many times a tick, so the answers are kept. Both lists are in order of actor.
    std::vector<ActorId> actors;
    std::vector<BodyState> states;

    void noteStates() {
        actors.clear();
        states.clear();
        const auto note = [this](const auto& body) {
            actors.push_back(body.actor);
            states.push_back(stateOf(body));
        };
        auto prop = bodies.props.begin();
        for (const Puppet& puppet : bodies.puppets) {
            for (; prop != bodies.props.end() && prop->actor < puppet.actor; ++prop) {
                note(*prop);
            }
            note(puppet);
        }
        std::for_each(prop, bodies.props.end(), note);
    }

    void noteAdded(ActorId actor, const BodyState& state) {
        const auto place = std::ranges::lower_bound(actors, actor);
        states.insert(states.begin() + (place - actors.begin()), state);
        actors.insert(place, actor);
    }
};

namespace {

/// Muscles hold a body that stands near its shape, so it needs fewer rounds than one that falls or is held.
constexpr int kRounds = 6;
constexpr int kRoundsStanding = 2;

void relaxAll(Bodies& bodies, const Barriers& barriers) {
    std::ranges::for_each(bodies.puppets, startRelaxing);
    for (int left = kRounds; left > 0; --left) {
        if (left <= kRoundsStanding) {
            relaxGrips(bodies);
        }
        for (Puppet& puppet : bodies.puppets) {
            if (!puppet.asleep && (left <= kRoundsStanding || !puppet.upright())) {
                relax(puppet, barriers, left == 1);
            }
        }
    }
}

void finishAll(Bodies& bodies, const Barriers& barriers) {
    for (Puppet& puppet : bodies.puppets) {
        if (puppet.asleep) {
            puppet.at = puppet.was;
        } else {
            finishStance(puppet, barriers);
        }
    }
    closeGrips(bodies);
    for (Puppet& puppet : bodies.puppets) {
        if (!puppet.asleep) {
            finishArm(puppet, 0);
            finishArm(puppet, 1);
        }
    }
    carryProps(bodies);
    for (LooseProp& prop : bodies.props) {
        if (prop.asleep()) {
            prop.centre = prop.lastCentre;
            prop.velocity = {};
        } else {
            meetStage(prop, barriers);
        }
    }
}

} // namespace

Physics::Physics(std::shared_ptr<const Stage> stage, const Layout& layout)
    : state_(std::make_unique<PhysicsState>(PhysicsState{Barriers(std::move(stage), layout)})) {}

Physics::Physics(const Physics& other)
    : state_(std::make_unique<PhysicsState>(PhysicsState{other.state_->barriers, other.state_->bodies})) {
    state_->noteStates();
}

Physics::Physics(Physics&& other) noexcept = default;

Physics& Physics::operator=(const Physics& other) {
    return *this = Physics(other);
}

Physics& Physics::operator=(Physics&& other) noexcept = default;
Physics::~Physics() = default;

void Physics::restage(std::shared_ptr<const Stage> stage, const Layout& layout) {
    state_->barriers = Barriers(std::move(stage), layout);
    std::ranges::for_each(state_->bodies.props, &LooseProp::wake);
    state_->noteStates();
}

void Physics::setDoorOpen(DoorId door, bool open) {
    state_->barriers.setDoorOpen(door, open);
}

void Physics::add(ActorId actor, const PuppetSpec& spec) {
    remove(actor);
    std::vector<Puppet>& puppets = state_->bodies.puppets;
    state_->noteAdded(actor, dynamics::stateOf(*puppets.insert(placeIn(puppets, actor), makePuppet(actor, spec))));
}

void Physics::add(ActorId actor, const LooseSpec& spec) {
    remove(actor);
    std::vector<LooseProp>& props = state_->bodies.props;
    state_->noteAdded(actor, dynamics::stateOf(*props.insert(placeIn(props, actor), makeLooseProp(actor, spec))));
}

void Physics::remove(ActorId actor) {
    if (!has(actor)) {
        return;
    }
    Bodies& bodies = state_->bodies;
    std::erase_if(bodies.puppets, [&](const Puppet& puppet) { return puppet.actor == actor; });
    std::erase_if(bodies.props, [&](const LooseProp& prop) { return prop.actor == actor; });
    std::erase_if(bodies.contacts,
                  [&](BodyContact contact) { return contact.first == actor || contact.second == actor; });
    state_->noteStates();
}

bool Physics::has(ActorId actor) const {
    return std::ranges::binary_search(state_->actors, actor);
}

void Physics::control(ActorId puppet, const Controls& controls) {
    if (Puppet* found = findIn(state_->bodies.puppets, puppet)) {
        found->controls = tamed(controls);
    }
}

void Physics::setBystanders(std::span<const Bystander> bystanders) {
    state_->bodies.bystanders.assign(bystanders.begin(), bystanders.end());
}

void Physics::step() {
    Bodies& bodies = state_->bodies;
    bodies.contacts.clear();
    aimLimbs(bodies);
    for (Puppet& puppet : bodies.puppets) {
        advance(puppet, state_->barriers);
    }
    for (LooseProp& prop : bodies.props) {
        advance(prop);
    }
    strikeProps(bodies);
    state_->contacts.resolve(bodies);
    relaxAll(bodies, state_->barriers);
    finishAll(bodies, state_->barriers);
    std::ranges::sort(bodies.contacts);
    bodies.contacts.erase(std::ranges::unique(bodies.contacts).begin(), bodies.contacts.end());
    state_->noteStates();
}

BodyState Physics::stateOf(ActorId actor) const {
    const std::vector<ActorId>& actors = state_->actors;
    const auto place = std::ranges::lower_bound(actors, actor);
    return place != actors.end() && *place == actor ? state_->states[static_cast<std::size_t>(place - actors.begin())]
                                                    : BodyState{};
}

Point3 Physics::whereIs(ActorId actor, BodyPart part) const {
    if (const Puppet* puppet = findIn(state_->bodies.puppets, actor)) {
        return puppet->at[part];
    }
    const LooseProp* prop = findIn(state_->bodies.props, actor);
    return prop ? prop->centre : Point3{};
}

std::span<const BodyContact> Physics::contacts() const {
    return state_->bodies.contacts;
}

BodyFrame Physics::frame(Ticks time) const {
    /// In metres a second squared. Anything weaker is not worth drawing.
    constexpr double kWeakestPull = 0.5;
    BodyFrame frame{.time = time};
    frame.puppets.reserve(state_->bodies.puppets.size());
    for (const Puppet& puppet : state_->bodies.puppets) {
        frame.puppets.push_back(poseOf(puppet));
        for (const BodyPart part : kEveryPart) {
            if (length(puppet.pulls[part]) > kWeakestPull) {
                frame.pulls.push_back({puppet.actor, part, puppet.pulls[part]});
            }
        }
    }
    for (const LooseProp& prop : state_->bodies.props) {
        if (prop.moved) {
            frame.props.push_back(poseOf(prop));
        }
    }
    return frame;
}

std::size_t Physics::sizeInBytes() const {
    const Bodies& bodies = state_->bodies;
    return sizeof(PhysicsState) + std::span(bodies.puppets).size_bytes() + std::span(bodies.props).size_bytes() +
           std::span(bodies.bystanders).size_bytes() + std::span(bodies.contacts).size_bytes();
}

} // namespace troupe
