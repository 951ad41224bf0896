#pragma once

#include <string_view>

namespace troupe {

/// The scene that swamped Twig: 53 simulated bodies among 230 props, here on 20 by 20 m. 150 of the props are loose.
/// Everybody blends three motors for going, swings their arms, and kicks whatever ball comes near.
inline constexpr std::string_view kSwamp = R"(
scenario "Swamp" { lasts 1 min }
use library.people, library.street

ground Floor { area rectangle((0, 0), (20, 20))  walls 1 m }
place Yard { area rectangle((0.6, 0.6), (19.4, 19.4)) }

role Ball: Prop {
  footprint 22 cm across
  loose weighing 0.43 kg bouncing 60% and rolls
  part ball at (0, 0, 0.11) size (0.22, 0.22, 0.22)
}
role Drum: Prop {
  footprint 40 cm across
  loose weighing 8 kg
  part cylinder at (0, 0, 0.3) size (0.4, 0.4, 0.6)
}
props Posts: 80 Bollard from (1.5, 1.5) to (18.5, 18.5) { rows 8 }
props Balls: 100 Ball in Yard
props Drums: 50 Drum in Yard

role Rover: Pedestrian {
  metric goal = (10, 10)
  metric neighbour: Person
  metric ball: Ball
  metric phase = 0 to 360 deg
  routine repeat {
    goal = (1 to 19, 1 to 19)
    repeat 8 times { neighbour = nearest Person within 3 m then ball = nearest Ball within 3 m then wait 0.4 to 0.6 s }
  }
}
cast Rovers: 53 Rover in Yard { speed = 1 to 2.6 m/s }

motor Roam for Rover { goes towards goal at speed }
motor KeepApart for Rover {
  activation if neighbour is nobody then 0 otherwise 1 - distance(self, neighbour) / 1 m
  goes away from neighbour at 1 m/s
}
motor Chase for Rover {
  activation if ball is nobody then 0 otherwise 0.3
  goes towards ball at speed
  looks at ball
}
blender Steering { by average  of Roam, KeepApart, Chase }

motor Boot for Rover {
  activation ball is not nobody and distance(self, ball) < 60 cm
  moves right foot to ball with effort 3
  sends ball towards goal at 5 m/s rising 15 deg
}
motor Flap for Rover {
  signal lift = sin(now * 200 deg/s + phase)
  activation lift > 0
  moves both hands ahead 20 cm out 45 cm up 1.2 m + 50 cm * lift
}
)";

} // namespace troupe
