#include "app/desktop/importing/field_ticks.h"

#include "app/common/text.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/widgets/labels.h"
#include "app/render/exporting/painted_set_export.h"
#include "database/importing/releasing.h"

#include <QListWidget>
#include <QVBoxLayout>

namespace orbat {

FieldTicks::FieldTicks(Desk& desk, std::string setId, QWidget* parent)
    : QWidget(parent), m_desk(desk), m_setId(std::move(setId)), m_list(new QListWidget) {
    const Catalogue& catalogue = *desk.session.catalogue();
    const std::set<std::string> shown = fieldsOnFaces(catalogue, m_setId);
    const std::set<std::string> ticked =
        tickedFields(desk.session.library(), m_setId).value_or(std::set<std::string>());
    for (const std::string& name : customFieldsOf(catalogue, m_setId)) {
        auto* item =
            new QListWidgetItem(shown.contains(name) ? tr("%1 (on the face)").arg(qs(name)) : qs(name), m_list);
        item->setData(Qt::UserRole, qs(name));
        item->setCheckState(shown.contains(name) || ticked.contains(name) ? Qt::Checked : Qt::Unchecked);
        item->setFlags(item->flags().setFlag(Qt::ItemIsEnabled, !shown.contains(name)));
    }
    m_list->setObjectName("sharedFields");
    m_list->setAccessibleName(tr("Custom fields to send"));
    m_list->setMaximumHeight(140);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(makeLabel(tr("Custom fields stay with you, unless you tick them:")));
    column->addWidget(m_list);
}

bool FieldTicks::hasFields() const {
    return m_list->count() > 0;
}

std::set<std::string> FieldTicks::takeTicked() const {
    std::set<std::string> names;
    for (int row = 0; row < m_list->count(); ++row) {
        if (const QListWidgetItem* item = m_list->item(row);
            item->checkState() == Qt::Checked && item->flags().testFlag(Qt::ItemIsEnabled))
            names.insert(item->data(Qt::UserRole).toString().toStdString());
    }
    std::ignore = setTickedFields(m_desk.session.library(), m_setId, names); // A read-only library can still be shared.
    return names;
}

} // namespace orbat
