#pragma once

#include <QTextBlock>
#include <QUrl>

// The pages of the manual, which are compiled in as Markdown, as text documents.

namespace troupe {

/// `path` is from the top of the repository.
QUrl manualPage(const QString& path);
QUrl manualContents();
bool isInManual(const QUrl& link);

/// Links and pictures get their whole address. A link to a file that the manual lacks, such as code, becomes plain
/// text.
void setManualPage(QTextDocument& document, const QUrl& page);
/// Qt would show them at full size, or shrink them without smoothing.
void fitManualPictures(QTextDocument& document, int width, double pixelRatio);
/// The heading that a link's fragment names. The block is invalid if there is none.
QTextBlock headingNamed(const QTextDocument& document, const QString& fragment);

} // namespace troupe
