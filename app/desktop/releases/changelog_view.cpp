#include "app/desktop/releases/changelog_view.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/labels.h"

#include <QGridLayout>
#include <QListWidget>

namespace orbat {

ChangelogView::ChangelogView(const PictureSource& pictures, QWidget* parent)
    : QWidget(parent), m_list(new QListWidget), m_fields(makeLabel({})) {
    m_list->setObjectName("changedCards");
    m_list->setAccessibleName(tr("Changed cards"));
    m_list->setIconSize({16, 16});
    m_list->setFixedWidth(220);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_fields->setObjectName("changedFields");
    m_fields->setAlignment(Qt::AlignTop);
    m_fields->setFixedHeight(fontMetrics().lineSpacing() * 4);
    m_fields->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->addWidget(m_list, 0, 0, 3, 1);
    int column = 1;
    for (Side& side : m_sides) {
        side.images = new CardImages(pictures);
        side.face = new CardFace(*side.images);
        side.images->setParent(side.face);
        side.caption = makeLabel({}, TextStyle::Muted);
        side.caption->setAlignment(Qt::AlignHCenter);
        grid->addWidget(side.caption, 0, column);
        grid->addWidget(side.face, 1, column);
        grid->setColumnStretch(column++, 1);
    }
    grid->addWidget(m_fields, 2, 1, 1, 2);
    grid->setRowStretch(1, 1);
    connect(m_list, &QListWidget::currentRowChanged, this, &ChangelogView::showCard);
}

void ChangelogView::setChangelog(std::shared_ptr<const Changelog> log) {
    m_list->clear();
    m_rows.clear();
    m_log = std::move(log);
    m_sides[0].images->setCatalogue(m_log->before);
    m_sides[1].images->setCatalogue(m_log->after);
    const SetChanges& changes = m_log->changes;
    for (const auto& [cards, mark] : {std::pair(&changes.changed, icon("edit")), std::pair(&changes.added, icon("add")),
                                      std::pair(&changes.removed, icon("remove"))}) {
        for (const CardChange& change : *cards) {
            m_rows.push_back(&change);
            m_list->addItem(new QListWidgetItem(mark, qs(change.name())));
        }
    }
    m_list->setCurrentRow(0);
}

void ChangelogView::showCard() {
    if (m_list->currentRow() < 0)
        return;
    const CardChange& change = *m_rows[static_cast<std::size_t>(m_list->currentRow())];
    const auto show = [](const Side& side, const Card* card, const QString& version) {
        side.caption->setText(card ? version : tr("Not in %1").arg(version));
        if (card)
            side.face->setCard(*card);
        else
            side.face->clear();
    };
    show(m_sides[0], change.before, qs(m_log->from));
    show(m_sides[1], change.after, m_log->to.empty() ? tr("the set as it is now") : qs(m_log->to));
    QStringList lines;
    for (const FieldChange& field : change.fields)
        lines << describeChange(field);
    m_fields->setText(!change.before  ? worded(msg("Import", "Added"))
                      : !change.after ? worded(msg("Releases", "Removed"))
                                      : lines.join(lines.size() > 3 ? "; " : "\n"));
    m_fields->setToolTip(asRichText(lines.join('\n')));
}

} // namespace orbat
