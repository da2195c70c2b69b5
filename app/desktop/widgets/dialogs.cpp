#include "app/desktop/widgets/dialogs.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"

#include <QMessageBox>
#include <QPushButton>

namespace orbat {
namespace {

void fillMessageBox(QMessageBox& box, Tone tone, const QString& heading, const QString& details) {
    box.setIconPixmap(icon(tone).pixmap(QSize(32, 32), box.devicePixelRatio()));
    box.setTextFormat(Qt::RichText);
    box.setText("<b>" + heading.toHtmlEscaped() + "</b>");
    box.setInformativeText(asRichText(details));
}

} // namespace

void showProblems(QWidget* parent, const QString& heading, const Problems& problems) {
    constexpr std::size_t mostInView = 5;
    auto* box = new QMessageBox(parent);
    box->setObjectName("problems");
    box->setAttribute(Qt::WA_DeleteOnClose);
    const bool many = problems.size() > mostInView;
    fillMessageBox(*box, Tone::Bad, heading,
                   many ? worded(Problems(problems.begin(), problems.begin() + mostInView)) + "\n…" : worded(problems));
    if (many)
        box->setDetailedText(worded(problems));
    box->setStandardButtons(QMessageBox::Close);
    box->open();
}

bool confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb) {
    QMessageBox box(parent);
    box.setObjectName("confirmation");
    fillMessageBox(box, Tone::Warning, question, details);
    const QPushButton* ahead = box.addButton(verb, QMessageBox::AcceptRole);
    box.setDefaultButton(box.addButton(QMessageBox::Cancel));
    box.exec();
    return box.clickedButton() == ahead;
}

} // namespace orbat
