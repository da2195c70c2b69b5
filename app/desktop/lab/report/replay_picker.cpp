#include "app/desktop/lab/report/replay_picker.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QHBoxLayout>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

namespace orbat::lab {

ReplayPicker::ReplayPicker(QWidget* parent)
    : QWidget(parent), m_typical(new QMenu(this)), m_number(new QSpinBox), m_name(makeLabel({}, TextStyle::Muted)) {
    auto* typical = new QPushButton(icon("play"), tr("Replay"));
    typical->setMenu(m_typical);
    m_number->setAccessibleName(tr("Game number"));
    m_number->setToolTip(m_number->accessibleName());
    auto* numbered = new QPushButton(tr("Replay this game"));
    numbered->setObjectName("replayNumbered");
    connect(numbered, &QPushButton::clicked, this, [this] { Q_EMIT picked(m_replays, m_number->value() - 1); });

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(typical);
    row->addSpacing(12);
    row->addWidget(m_number);
    row->addWidget(numbered);
    row->addSpacing(12);
    row->addWidget(m_name, 1);
}

void ReplayPicker::offer(const Replays& replays, const QString& name) {
    m_name->setText(replays.games > 0 ? name : QString());
    m_replays = replays;
    setEnabled(replays.games > 0);
    m_number->setRange(1, static_cast<int>(std::max<std::int64_t>(1, replays.games)));
    if (m_typical->isVisible())
        return;
    m_typical->clear();
    for (const Example& example : replays.examples)
        m_typical->addAction(worded(example.title), this,
                             [this, game = example.game] { Q_EMIT picked(m_replays, game); });
}

void ReplayPicker::pickTypical() {
    if (!m_replays.examples.empty())
        Q_EMIT picked(m_replays, m_replays.examples.front().game);
}

} // namespace orbat::lab
