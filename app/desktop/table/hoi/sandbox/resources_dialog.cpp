#include "app/desktop/table/hoi/sandbox/resources_dialog.h"

#include "app/common/text.h"
#include "app/desktop/widgets/labels.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/game.h"

#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace orbat::hoi::ui {

ResourcesDialog::ResourcesDialog(const View& view, QWidget* parent) : QDialog(parent) {
    setWindowTitle(tr("Resources"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* layout = new QGridLayout(this);
    for (const Seat seat : {Seat{0}, Seat{1}})
        if (!view.game().isGoldfish(seat))
            layout->addWidget(makeSeat(view, seat), 0, seat);
    layout->addWidget(buttons, 1, 0, 1, 2);
}

QWidget* ResourcesDialog::makeSeat(const View& view, Seat seat) {
    auto* panel = new QWidget;
    auto* grid = new QGridLayout(panel);
    const QString player = worded(view.game().nameOf(seat));
    grid->addWidget(makeLabel(player, TextStyle::Heading), 0, 0, 1, 3);
    const QStringList columns{{}, tr("Owned"), tr("Unspent")};
    for (const int column : {1, 2})
        grid->addWidget(makeLabel(columns[column], TextStyle::Muted), 1, column);

    const auto addRow = [&](const QString& name, const Edit& before, bool spendable) {
        const int row = grid->rowCount();
        const auto addBox = [&](int column, int value, int most) {
            auto* box = new QSpinBox;
            box->setRange(0, most);
            box->setValue(value);
            box->setAccessibleName(QStringList{player, name, columns[column]}.join(QStringLiteral(", ")));
            grid->addWidget(box, row, column);
            return box;
        };
        grid->addWidget(new QLabel(name), row, 0);
        QSpinBox* amount = addBox(1, before.amount, capacity::resource);
        QSpinBox* unspent = spendable ? addBox(2, before.available, before.amount) : nullptr;
        if (spendable) {
            // What is added here arrives unspent.
            connect(amount, &QSpinBox::valueChanged, unspent, [unspent](int owned) {
                const int spent = unspent->maximum() - unspent->value();
                unspent->setMaximum(owned);
                unspent->setValue(owned - spent);
            });
        }
        m_entries.push_back({before, amount, unspent});
    };
    const Assets& assets = view.assets(seat);
    for (const Resource resource : allOf<Resource>())
        addRow(worded(orbat::nameOf(resource)),
               Edit::setResource(seat, resource, assets.owned[resource], assets.available[resource]),
               resource != Resource::Tech);
    addRow(tr("Victory points"), Edit::setVp(seat, assets.victoryPoints), false);
    return panel;
}

std::vector<Edit> ResourcesDialog::edits() const {
    std::vector<Edit> changed;
    for (const Entry& entry : m_entries) {
        Edit edit = entry.before;
        edit.amount = entry.amount->value();
        if (edit.kind == Edit::Kind::SetResource)
            edit.available = entry.unspent != nullptr ? entry.unspent->value() : edit.amount;
        if (edit != entry.before)
            changed.push_back(edit);
    }
    return changed;
}

} // namespace orbat::hoi::ui
