#pragma once

#include "core/stage/film.h"
#include "editors/forms/form_session.h"

namespace troupe {

struct Workspace;

/// The cameras and cuts of the document, the camera that is being worked on, and the commands that change them. Each
/// command is one undo step, and shows in `film` at once, before the script has been checked.
class CameraDesk : public QObject {
    Q_OBJECT

public:
    /// Gives the view that the user has now, if there is one.
    using ViewSource = std::function<std::optional<CameraKey>()>;

    CameraDesk(Workspace& workspace, StagePicker& picker, ViewSource view, QObject* parent = nullptr);

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] FormSession& session() { return session_; }
    [[nodiscard]] const Film& film() const { return film_; }
    /// Null only if there are no cameras.
    [[nodiscard]] const NamedCamera* current() const;
    /// On a frame or a tenth of a second, as the time format has it, unless it is right on a key.
    [[nodiscard]] Ticks playhead() const;
    [[nodiscard]] bool hasKeyAt(Ticks time) const;

    /// Makes it the current one, and asks for the view through it.
    void choose(const std::string& name);
    void addFromView();
    /// After the script has been told.
    void noteRenamed(const std::string& name, const std::string& newName);
    void removeCurrent();

    /// These two set a key at the playhead if the camera has keys.
    void setToView();
    void setLens(Metres focalLength);
    /// An empty name for nobody.
    void goWith(const std::string& actor, Following following);
    /// Has signals drive it along behind the actor, who is so long.
    void chase(const std::string& actor, Metres length);
    void addKey();
    /// Without `to`, these two remove it.
    void moveKey(Ticks from, std::optional<Ticks> to);
    void moveCut(Ticks from, std::optional<Ticks> to);
    /// Takes the place of a cut at the same time.
    void cutTo(const Cut& cut);

signals:
    void changed();
    /// The name is empty for the film.
    void lookRequested(const std::string& camera);
    void refused(const QString& reason);
    void formRequested(const std::string& camera);

private:
    void readCheck();
    void place(const CameraKey& view);
    /// At the playhead.
    void setKey(const CameraKey& view);
    /// Makes the steps and, if they changed the text, does the same to the film.
    bool change(const QString& description, const std::vector<FormSession::Step>& steps,
                const std::function<void()>& follow);
    NamedCamera& edited();

    Workspace& workspace_;
    FormSession session_;
    ViewSource view_;
    Film film_;
    std::string current_;
};

} // namespace troupe
