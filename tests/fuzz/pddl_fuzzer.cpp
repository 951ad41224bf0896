#include "core/exchange/pddl/pddl_import.h"
#include "tests/fuzz/fuzzer.h"

namespace troupe::fuzz {
namespace {

/// A domain and a problem.
Seeds seeds() {
    const std::string next(kNextFile);
    return {R"((define (domain lamps) (:predicates (lit ?l)) ; plain
(:action light :parameters (?l) :precondition (not (lit ?l)) :effect (lit ?l))))" +
                next +
                "(define (problem two) (:domain lamps) (:objects a b) (:init (lit a)) (:goal (and (lit a) (lit b))))",
            R"((define (domain post)
(:requirements :typing :adl :action-costs :equality)
(:types parcel van - thing town)
(:constants depot - town)
(:predicates (at ?t - thing ?w - town) (in ?p - parcel ?v - van) (near ?a ?b - (either town van)) (busy))
(:functions (total-cost) - number (miles ?a ?b - town))
(:action drive :parameters (?v - van ?a ?b - town)
 :precondition (and (at ?v ?a) (not (= ?a ?b)) (or (near ?a ?b) (imply (busy) (exists (?p - parcel) (in ?p ?v)))))
 :effect (and (not (at ?v ?a)) (at ?v ?b) (increase (total-cost) (miles ?a ?b))
              (forall (?p - parcel) (when (in ?p ?v) (at ?p ?b)))))
(:action load :parameters (?p - parcel ?v - van) :effect (and (in ?p ?v) (increase (total-cost) 2)))))" +
                next +
                R"((define (problem one) (:domain post) (:objects box - parcel red-van - van mill - town)
(:init (at red-van depot) (near depot mill) (= (total-cost) 0) (= (miles depot mill) 7))
(:goal (forall (?p - parcel) (at ?p mill))) (:metric minimize (total-cost))))"};
}

bool read(std::string_view bytes) {
    const auto [domain, problem] = splitAt(kNextFile, bytes);
    const ImportedTask task = importPddl(textFile("domain.pddl", domain), textFile("problem.pddl", problem));
    requireScript(task.text);
    return areOnlyWarnings(task.warnings);
}

} // namespace

const Fuzzer kPddl{"pddl", seeds, read};

} // namespace troupe::fuzz
