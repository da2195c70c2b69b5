#include "app/desktop/cards/grid/replace_bar.h"

#include "app/desktop/cards/form/inputs.h"

#include <QCheckBox>
#include <QHBoxLayout>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace orbat {

ReplaceBar::ReplaceBar(QWidget* parent)
    : QWidget(parent), m_find(new QLineEdit(this)), m_replacement(new QLineEdit(this)),
      m_matchCase(new QCheckBox(tr("Match case"), this)), m_inSelection(new QCheckBox(tr("In selection"), this)) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    m_find->setObjectName("find");
    m_find->setPlaceholderText(tr("Find"));
    m_replacement->setObjectName("replacement");
    m_replacement->setPlaceholderText(tr("Replace with"));
    for (QLineEdit* line : {m_find, m_replacement}) {
        line->setAccessibleName(line->placeholderText());
        row->addWidget(line, 1);
    }
    row->addWidget(m_matchCase);
    row->addWidget(m_inSelection);
    const auto addButton = [&](const QString& text, void (ReplaceBar::*wanted)()) {
        auto* button = new QPushButton(text, this);
        connect(button, &QPushButton::clicked, this, wanted);
        row->addWidget(button);
        return button;
    };
    addButton(tr("Next"), &ReplaceBar::findWanted);
    addButton(tr("Replace"), &ReplaceBar::replaceWanted);
    addButton(tr("Replace all"), &ReplaceBar::replaceAllWanted)->setObjectName("replaceAll");
    row->addWidget(makeIconButton("close", tr("Close"), this, [this] { Q_EMIT closed(); }));
    connect(m_find, &QLineEdit::returnPressed, this, &ReplaceBar::findWanted);
    connect(m_replacement, &QLineEdit::returnPressed, this, &ReplaceBar::replaceWanted);
    connect(this, &ReplaceBar::closed, this, &QWidget::hide);
    hide();
}

void ReplaceBar::open() {
    show();
    m_find->setFocus();
    m_find->selectAll();
}

Qt::CaseSensitivity ReplaceBar::sensitivity() const {
    return m_matchCase->isChecked() ? Qt::CaseSensitive : Qt::CaseInsensitive;
}

bool ReplaceBar::matches(const QString& cell) const {
    return !m_find->text().isEmpty() && cell.contains(m_find->text(), sensitivity());
}

QString ReplaceBar::replaced(QString cell) const {
    return cell.replace(m_find->text(), m_replacement->text(), sensitivity());
}

bool ReplaceBar::inSelectionOnly() const {
    return m_inSelection->isChecked();
}

void ReplaceBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        Q_EMIT closed();
    else
        QWidget::keyPressEvent(event);
}

} // namespace orbat
