#include "core/exchange/pddl/pddl_import.h"
#include "core/scenario/text_tools.h"
#include "tests/support/failure_of.h"
#include "tests/support/replaced.h"

#include <gmock/gmock.h>

namespace troupe {
namespace {

using testing::HasSubstr;

const std::string kDomain = R"((define (domain Ferry)
  (:types car - vehicle port)
  (:predicates (in ?c - vehicle ?p - port) (calm))
  (:functions (fare ?from ?to - port) (total-cost) - number)
  (:action Ship-Car ; one at a time
    :parameters (?c - car ?from ?to - port)
    :precondition (and (in ?c ?from) (not (= ?from ?to)))
    :effect (and (in ?c ?to) (not (IN ?c ?from)) (when (calm) (not (calm))) (increase (total-cost) (fare ?from ?to)))))
)";

const std::string kProblem = R"((define (problem crossing) (:domain ferry)
  (:objects mini - car dover calais - port)
  (:init (in mini dover) (calm) (= (fare dover calais) 2.5))
  (:goal (in mini calais))
  (:metric minimize (total-cost)))
)";

std::string imported(const std::string& domain, const std::string& problem = kProblem) {
    return importPddl({"d.pddl", domain}, {"p.pddl", problem}).text;
}

std::string refusal(const std::string& domain, const std::string& problem = kProblem) {
    return failureOf([&] { imported(domain, problem); });
}

TEST(PddlImport, WritesAnOrdinaryScenario) {
    EXPECT_EQ(imported(kDomain), R"(scenario "crossing" {
  about "A problem of the PDDL domain ferry."
  lasts 10 min
}

role Object
role Car: VehicleType
role VehicleType: Object
role Port: Object

actor mini: Car
actor dover: Port
actor calais: Port

cost total_cost
role Planner {
  metric calm = true
}
actor Solver: Planner

fact is_in(c: VehicleType, p: Port) {
  holds for mini, dover
}
function fare(from: Port, to_: Port) {
  gives 2.5 for dover, calais
}

action ShipCar(c: Car, from: Port, to_: Port) by Planner {
  require is_in(c, from)
  require from is not to_
  cost total_cost += fare(from, to_)
  do {
    wait 1 s
    forget is_in(c, from)
    if calm then calm = false
    learn is_in(c, to_)
  }
}

behavior Solve for Solver {
  wants is_in(mini, calais)
  minimize total_cost
  using ShipCar
}
)");
    EXPECT_EQ(tidy(imported(kDomain)), imported(kDomain));
}

TEST(PddlImport, ReadsWhatPeopleType) {
    const std::string plain = imported(kDomain);
    EXPECT_EQ(imported(replaced(kDomain, "?c - car ?from ?to", "?c\u00a0-car ?FROM?to")), plain);
    EXPECT_EQ(imported("(in-package \"PDDL\")\r" + replaced(kDomain, "time\n", "time (\r")), plain);
    EXPECT_EQ(imported(kDomain + kProblem, kDomain + kProblem), plain);
    EXPECT_EQ(imported(kDomain, replaced(kProblem, "(calm)", "(calm) (calm) (not (in mini calais))")), plain);
}

TEST(PddlImport, WithoutAMetricEveryActionCostsOne) {
    EXPECT_THAT(imported(kDomain, replaced(kProblem, "(:metric minimize (total-cost))", "")),
                HasSubstr("cost total_cost += 1\n"));
}

TEST(PddlImport, RefusesOtherPartsOfPddlByName) {
    EXPECT_THAT(refusal(replaced(kDomain, ":action", ":durative-action")),
                HasSubstr("d.pddl:5:3: durative actions are not supported"));
    EXPECT_THAT(refusal(replaced(kDomain, "(:action", "(:derived (calm) (and)) (:action")),
                HasSubstr("d.pddl:5:3: derived predicates are not supported"));
    for (const char* numeric : {"(> (fare ?from ?to) 1)", "(= (fare ?from ?to) 1)"}) {
        EXPECT_THAT(refusal(replaced(kDomain, "(in ?c ?from)", numeric)),
                    HasSubstr("d.pddl:7:24: numeric fluents are not supported"));
    }
    EXPECT_THAT(refusal(replaced(kDomain, "(in ?c ?to)", "(increase (fare ?from ?to) 1)")),
                HasSubstr("d.pddl:8:18: numeric fluents are not supported"));
    EXPECT_THAT(refusal(kDomain, replaced(kProblem, "(calm)", "(at 5 (calm))")), HasSubstr("timed initial literals"));
    EXPECT_THAT(refusal(kDomain, replaced(kProblem, "minimize", "maximize")), HasSubstr("p.pddl:5:3: the only metric"));
}

TEST(PddlImport, NamesThePlaceAndCauseOfAMistake) {
    EXPECT_EQ(refusal(kDomain, replaced(kProblem, "mini calais", "mini calias")),
              "p.pddl:4:19: there is no object or constant 'calias'; did you mean 'calais'?");
    EXPECT_EQ(refusal(replaced(kDomain, "(in ?c ?to)", "(in ?c)")),
              "d.pddl:8:18: 'in' takes 2 argument(s), but is given 1");
    EXPECT_THAT(refusal(replaced(kDomain, "(in ?c ?to)", "(in ?d ?to)")), HasSubstr("d.pddl:8:22: '?d' is neither"));
    EXPECT_THAT(refusal(replaced(kDomain, "vehicle port", "vehicle vehicle - car port")),
                HasSubstr("a kind of itself"));
    EXPECT_THAT(refusal(kDomain, replaced(kProblem, "2.5", "-1")), HasSubstr("p.pddl:3:56: a cost must be a number"));
    EXPECT_THAT(refusal(kProblem, kDomain), HasSubstr("give the PDDL domain first"));
    EXPECT_EQ(refusal(kDomain + ")"), "d.pddl:9:1: this ')' closes nothing");
    EXPECT_THAT(refusal(std::string(100'000, '(')), HasSubstr("nested more than 64 deep"));
    const ImportedTask other = importPddl({"d.pddl", kDomain}, {"p.pddl", replaced(kProblem, "ferry", "boat")});
    ASSERT_EQ(other.warnings.size(), 1);
    EXPECT_THAT(describe(other.warnings[0]), HasSubstr("for the domain 'boat', but the one given is 'ferry'"));
}

TEST(PddlImport, RefusesAFileThatIsCutShortAnywhere) {
    for (std::size_t length = 0; length + 1 < kDomain.size(); ++length) {
        EXPECT_THAT(refusal(kDomain.substr(0, length)), testing::StartsWith("d.pddl")) << length;
    }
}

} // namespace
} // namespace troupe
