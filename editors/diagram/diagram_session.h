#pragma once

#include "core/authoring/diagram/diagram_edits.h"
#include "editors/forms/form_session.h"

namespace troupe {

/// What the parts of the editor share: the machine or tree on show, its selected part, and the one way to change it. It
/// is up to date by the time that any control hears of an edit from the `FormSession`.
class DiagramSession : public QObject {
    Q_OBJECT

public:
    /// Is given the diagram as the changes before it left it.
    using Change = std::function<authoring::PartEdit(const authoring::OpenedDiagram&)>;

    explicit DiagramSession(FormSession& forms, QObject* parent = nullptr);

    [[nodiscard]] FormSession& forms() const { return forms_; }
    [[nodiscard]] const authoring::Handle& handle() const { return handle_; }
    [[nodiscard]] const authoring::OpenedDiagram& diagram() const { return diagram_; }
    [[nodiscard]] bool isOpen() const { return diagram_.declared != nullptr; }
    [[nodiscard]] bool editable() const { return isOpen() && diagram_.declared->editable(); }
    /// Not valid if none is.
    [[nodiscard]] authoring::PartId selection() const { return diagram_.withKey(selection_); }

    /// With an empty handle, nothing is on show.
    void open(const authoring::Handle& declaration);
    void select(authoring::PartId part);
    /// One step of Undo, after which the subject of the last change is selected. Returns whether the text has changed.
    bool edit(const QString& description, const std::vector<Change>& changes, const QString& run = {});

signals:
    /// The text has changed, or another diagram is on show.
    void changed();
    void navigated();
    void selectionChanged();

private:
    void reread();

    FormSession& forms_;
    /// Keeps alive what `diagram_` points into.
    std::shared_ptr<const authoring::Vocabulary> vocabulary_;
    authoring::Handle handle_;
    authoring::OpenedDiagram diagram_;
    std::string selection_;
    /// While an edit is being made.
    std::optional<std::uint32_t> subject_;
};

} // namespace troupe
