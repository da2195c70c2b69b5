#include "app/desktop/importing/import_preview_pane.h"

#include "app/common/text.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/faces/card_images.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/widgets/banner.h"
#include "core/cards/fields/field.h"
#include "database/importing/import_preview.h"
#include "database/importing/unplayed_rules.h"

#include <QAbstractTableModel>
#include <QBoxLayout>
#include <QHeaderView>
#include <QTableView>

namespace orbat {
namespace {

class PreviewModel : public QAbstractTableModel {
public:
    enum Column { FateColumn, NameColumn, DetailsColumn, Columns };

    PreviewModel(std::shared_ptr<const ImportPlan> plan, CataloguePtr catalogue, QObject* parent)
        : QAbstractTableModel(parent), m_plan(std::move(plan)), m_catalogue(std::move(catalogue)),
          m_rows(previewRows(*m_plan, *m_catalogue)) {}

    [[nodiscard]] const PreviewRow& rowAt(const QModelIndex& index) const {
        return m_rows[static_cast<std::size_t>(index.row())];
    }
    [[nodiscard]] int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : Columns; }

    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override {
        const PreviewRow& row = rowAt(index);
        if (role == Qt::DecorationRole && index.column() == FateColumn)
            return m_icons[static_cast<std::size_t>(row.fate())];
        if (role == Qt::DecorationRole && index.column() == NameColumn && !row.unplayed.empty())
            return m_warning;
        if (role == Qt::AccessibleDescriptionRole)
            return worded(row.unplayed);
        if (role == Qt::ToolTipRole && index.column() != FateColumn)
            return asRichText(data(index, Qt::DisplayRole).toString());
        if (role != Qt::DisplayRole)
            return {};
        return index.column() == NameColumn ? qs(row.after->name)
                                            : worded(index.column() == FateColumn ? nameOf(row.fate()) : row.details());
    }

    [[nodiscard]] QVariant headerData(int section, Qt::Orientation, int role) const override {
        if (role != Qt::DisplayRole)
            return {};
        return worded(section == FateColumn   ? msg("Import", "Result")
                      : section == NameColumn ? nameOf(Field::Name)
                                              : msg("Import", "Details"));
    }

private:
    std::shared_ptr<const ImportPlan> m_plan; // The rows point into these two.
    CataloguePtr m_catalogue;
    std::vector<PreviewRow> m_rows;
    std::array<QIcon, 3> m_icons{icon("add"), icon("edit"), icon("check")};
    QIcon m_warning = icon(Tone::Warning);
};

} // namespace

QWidget* makeImportPreview(const std::shared_ptr<const ImportPlan>& plan, const CataloguePtr& catalogue,
                           const PictureSource& stored) {
    auto* pane = new QWidget;
    auto* images = new CardImages([plan, stored](const std::string& key) {
        const auto incoming = plan->pictures.find(key);
        return incoming == plan->pictures.end() ? stored(key) : incoming->second;
    });
    images->setCatalogue(std::make_shared<Catalogue>(setsAfter(*plan, *catalogue), std::vector<Card>()));
    auto* face = new CardFace(*images);
    images->setParent(face);
    face->setFixedWidth(250);
    auto* unplayed = new Banner(pane);
    unplayed->setObjectName("unplayed");

    auto* model = new PreviewModel(plan, catalogue, pane);
    auto* table = new QTableView;
    table->setObjectName("importedCards");
    table->setAccessibleName(worded(msg("Import", "Cards")));
    table->setModel(model);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setHighlightSections(false);
    table->horizontalHeader()->setStretchLastSection(true);
    table->setColumnWidth(PreviewModel::FateColumn,
                          table->fontMetrics().horizontalAdvance(worded(nameOf(Fate::Unchanged))) + 48);
    table->setColumnWidth(PreviewModel::NameColumn, 200);
    QObject::connect(table->selectionModel(), &QItemSelectionModel::currentRowChanged, face,
                     [model, face, unplayed](const QModelIndex& index) {
                         if (!index.isValid())
                             return;
                         face->setCard(*model->rowAt(index).after);
                         unplayed->showMessage(Tone::Warning, worded(model->rowAt(index).unplayed));
                     });
    table->selectRow(0);

    auto* column = new QVBoxLayout;
    column->addWidget(table, 1);
    column->addWidget(unplayed);
    auto* row = new QHBoxLayout(pane);
    row->addLayout(column, 1);
    row->addWidget(face);
    return pane;
}

} // namespace orbat
