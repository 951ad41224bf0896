#pragma once

#include "core/base/units.h"

#include <QObject>

#include <memory>

namespace troupe {

namespace authoring {
class Phrasebook;
}
class Document;
class Retrace;
struct Workspace;

/// What the console, the watches and the trials of grammars share. What it hands out can be used on any thread.
class Inquirer : public QObject {
    Q_OBJECT

public:
    /// It is made when first asked for, and lasts as long as the workspace.
    static Inquirer& of(Workspace& workspace);
    /// Null if there is none yet.
    static Inquirer* of(const Document& document);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    /// Of the take on show. Null without one.
    std::shared_ptr<Retrace> retrace();
    /// Of the text as it is.
    std::shared_ptr<const authoring::Phrasebook> phrasebook();
    /// The motion step at or before the playhead.
    [[nodiscard]] Ticks playhead() const;
    /// As the take names it. Empty if no actor is selected.
    [[nodiscard]] std::string selectedActor() const;

private:
    explicit Inquirer(Workspace& workspace);

    Workspace& workspace_;
    std::shared_ptr<Retrace> retrace_;
    std::shared_ptr<const authoring::Phrasebook> phrasebook_;
};

} // namespace troupe
