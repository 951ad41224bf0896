#pragma once

#include <QDialog>
#include <QUrl>

#include <span>

class QPushButton;
class QTextBrowser;

namespace troupe {

struct Tutorial {
    /// Its page is `docs/tutorials/ID.md`.
    const char* id;
    const char* title;
};

/// Shows the manual beside the studio, which stays usable so that the steps of a tutorial can be followed.
class ManualWindow : public QDialog {
    Q_OBJECT

public:
    static std::span<const Tutorial> tutorials();
    /// These use the one such window that `studio` has.
    static void showContents(QWidget& studio);
    static void showTutorial(QWidget& studio, const QString& id);

private:
    struct Visit {
        QUrl page;
        int scrolled = 0;
    };

    explicit ManualWindow(QWidget* studio);
    static void showOver(QWidget& studio, const QUrl& page);

    void resizeEvent(QResizeEvent* event) override;
    void follow(const QUrl& link);
    void goBack();
    void load();
    void fitPictures();

    QTextBrowser* page_;
    QPushButton* back_;
    /// The page that is shown comes last.
    std::vector<Visit> visits_;
};

} // namespace troupe
