(define (domain rooms)
  (:predicates (at ?room) (door ?from ?to))
  (:action move
    :parameters (?from ?to)
    :precondition (and (at ?from) (door ?from ?to))
    :effect (and (not (at ?from)) (at ?to))))
