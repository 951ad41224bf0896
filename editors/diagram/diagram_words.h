#pragma once

#include "core/authoring/diagram/diagram_reading.h"

#include <QColor>
#include <QCoreApplication>

namespace troupe {

/// What a node of the graph shows.
struct NodeFace {
    /// Of the grammar.
    std::string form;
    /// Small, above the title. Empty if the title says it.
    QString kind;
    QString title;
    /// Guards and decorators, which lie on top.
    QStringList chips;
    QStringList lines;
    QString about;
};

/// What the author calls the parts of machines and trees. A form is one of the grammar.
class DiagramWords {
    Q_DECLARE_TR_FUNCTIONS(troupe::DiagramWords)

public:
    static constexpr std::array<std::string_view, 4> kComposites{"selector", "sequence", "random", "parallel"};
    static constexpr std::array<std::string_view, 5> kLeaves{"do", "check", "wait until", "wait", "subtree"};
    static constexpr std::array<std::string_view, 5> kTransitions{"go when", "go after", "go on", "go done",
                                                                  "go failed"};

    static QString nameOf(std::string_view form);
    static QString purposeOf(std::string_view form);
    /// The sign by which its sort of node is commonly drawn.
    static QString signOf(std::string_view form);
    static QColor colourOf(std::string_view form);

    static NodeFace faceOf(const authoring::OpenedDiagram& diagram, authoring::PartId part);
    /// What sets it off: "after 5 s".
    static QString causeOf(const authoring::OpenedDiagram& machine, authoring::PartId transition);

private:
    struct Row {
        std::string_view form;
        const char* sign;
        const char* name;
        const char* purpose;
    };

    static const Row& rowOf(std::string_view form);
    static QString chipFor(const authoring::Declared& diagram, const Node& clause);
    static QString lineFor(const authoring::Declared& diagram, const Node& owner, const Node& clause);
};

} // namespace troupe
