#include "app/common/text.h"
#include "app/desktop/cards/grid/cell_blocks.h"
#include "app/desktop/cards/grid/frozen_table.h"
#include "app/desktop/cards/grid/grid_page.h"
#include "app/desktop/cards/grid/replace_bar.h"
#include "app/desktop/cards/model/set_cards_model.h"
#include "app/desktop/widgets/banner.h"
#include "app/desktop/widgets/dialogs.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QTableView>

#include <map>

namespace orbat {
namespace {

QRect boundsOf(const QItemSelection& cells) {
    QRect bounds;
    for (const QItemSelectionRange& range : cells)
        bounds |= QRect(range.left(), range.top(), range.width(), range.height());
    return bounds;
}

/// Empty if the user cancels.
std::string askFieldName(QWidget* parent, const std::string& present) {
    const std::string name =
        cleanText(QInputDialog::getText(parent, worded(nameOf(Field::Custom)), worded(nameOf(Field::Name)),
                                        QLineEdit::Normal, qs(present))
                      .toStdString());
    if (!findField(name))
        return name;
    showProblems(parent, worded(msg("CardCommands", "The change was not saved")),
                 {{{}, msg("CardChecks", "A custom field cannot be called “%1”.").arg(name)}});
    return {};
}

} // namespace

bool GridPage::commit(const std::vector<RowEdit>& rows) {
    m_model.markRefused({}, {});
    m_banner->clear();
    Result<std::vector<Card>> cards = editRows(rows, m_model.set(), *m_desk.session.catalogue());
    if (!cards) {
        const QString heading = tr("Nothing was changed");
        m_banner->showMessage(Tone::Bad, heading + " — " + worded(cards.error().front().describe()));
        if (cards.error().size() > 1)
            m_banner->addButton(tr("Show all %n problem(s)", nullptr, static_cast<int>(cards.error().size())),
                                [this, heading, problems = cards.error()] { showProblems(this, heading, problems); });
        return false;
    }
    const int count = static_cast<int>(cards->size());
    if (!m_commands.saveCards(std::move(*cards), tr("Edit %n card(s)", nullptr, count)))
        return false;
    m_desk.navigator.tell(tr("%n card(s) changed.", nullptr, count));
    return true;
}

bool GridPage::rewrite(const QItemSelection& cells, const Rewrite& newText) {
    m_model.markRefused({}, {});
    std::map<int, std::vector<CellEdit>> edits;
    for (const QItemSelectionRange& range : cells) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            for (int column = range.left(); column <= range.right(); ++column) {
                const QModelIndex cell = m_model.index(row, column);
                if (const std::optional<QString> text =
                        cell.flags().testFlag(Qt::ItemIsEditable) ? newText(cell) : std::nullopt)
                    edits[row].push_back({m_model.column(column), text->toStdString()});
            }
        }
    }
    std::vector<RowEdit> rows;
    rows.reserve(edits.size());
    for (auto& [row, rowCells] : edits)
        rows.push_back({&m_model.card(row), row + 1, std::move(rowCells)});
    return commit(rows);
}

/// What is typed goes to every selected cell of its column.
void GridPage::type(const QModelIndex& index, const QItemSelection& selected, const QString& text) {
    if (!index.isValid())
        return;
    const QPersistentModelIndex typedIn = index;
    const auto inColumn = [&](const QModelIndex& cell) {
        return cell.column() == typedIn.column() ? std::optional(text) : std::nullopt;
    };
    if (!rewrite(selected.contains(index) ? selected : QItemSelection(index, index), inColumn))
        m_model.markRefused(typedIn, text);
}

void GridPage::copy() {
    const QItemSelection cells = selection();
    const QRect bounds = boundsOf(cells);
    CellBlock block;
    for (int row = bounds.top(); row <= bounds.bottom(); ++row) {
        if (!m_table->selectionModel()->rowIntersectsSelection(row))
            continue;
        block.emplace_back();
        for (int column = bounds.left(); column <= bounds.right(); ++column)
            block.back().push_back(
                cells.contains(m_model.index(row, column)) ? m_model.column(column).textOf(m_model.card(row)) : "");
    }
    if (!block.empty())
        QGuiApplication::clipboard()->setText(textFromBlock(block));
}

void GridPage::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    const Result<CellBlock> block = blockFromText(text);
    if (text.isEmpty() || !succeeded(block, this, tr("Nothing was changed")))
        return;
    if (const auto rows = rowsUnderHeader(*block, headerOf(*block), m_model.set(), *m_desk.session.catalogue())) {
        commit(*rows);
        return;
    }
    const QRect bounds = boundsOf(selection());
    const auto width = static_cast<int>(block->front().size());
    if (block->size() == 1 && width == 1 && !bounds.isEmpty()) {
        rewrite(selection(), [&](const QModelIndex&) { return qs(block->front().front()); });
        return;
    }
    if (bounds.left() + width > m_model.columnCount()) {
        m_banner->showMessage(Tone::Bad,
                              tr("The pasted cells run past the last column. Copy them with their header row."));
        return;
    }
    // One row repeats down the selection, and rows past the last card add cards.
    const int height = block->size() == 1 ? std::max(1, bounds.height()) : static_cast<int>(block->size());
    std::vector<RowEdit> rows;
    for (int line = 0; line < height; ++line) {
        const int row = bounds.top() + line;
        if (block->size() == 1 && !bounds.isEmpty() && !m_table->selectionModel()->rowIntersectsSelection(row))
            continue;
        rows.push_back({row < m_model.rowCount() ? &m_model.card(row) : nullptr, row + 1});
        int column = bounds.left();
        for (const std::string& cell : (*block)[static_cast<std::size_t>(line) % block->size()])
            rows.back().cells.push_back({m_model.column(column++), cell});
    }
    commit(rows);
}

void GridPage::fillDown() {
    const QRect bounds = boundsOf(selection());
    const int source = bounds.height() == 1 ? std::max(0, bounds.top() - 1) : bounds.top();
    rewrite(selection(),
            [source](const QModelIndex& cell) { return cell.siblingAtRow(source).data(Qt::EditRole).toString(); });
}

void GridPage::addToNumbers() {
    bool accepted = false;
    const int amount =
        QInputDialog::getInt(this, tr("Add to numbers"), tr("Add to each selected number:"), 1, -99, 99, 1, &accepted);
    if (!accepted)
        return;
    rewrite(selection(), [amount](const QModelIndex& cell) -> std::optional<QString> {
        if (const std::optional<int> number = parseWholeNumber(cell.data(Qt::EditRole).toString().toStdString()))
            return QString::number(qint64{*number} + amount);
        return std::nullopt;
    });
}

void GridPage::addColumn() {
    if (const std::string name = askFieldName(this, {}); !name.empty()) {
        m_currentColumn = m_model.addCustomColumn(name);
        selectCard(m_current);
    }
}

void GridPage::renameColumn() {
    const CardColumn before = m_model.column(std::min(m_currentColumn, m_model.columnCount() - 1));
    if (before.field != Field::Custom)
        return m_desk.navigator.tell(tr("Only custom fields can be renamed."));
    const CardColumn after{Field::Custom, askFieldName(this, before.customName)};
    if (after.customName.empty() || after == before)
        return;
    std::vector<RowEdit> rows;
    for (const Card* card : m_desk.session.catalogue()->cardsOf(m_model.set())) {
        if (before.textOf(*card).empty())
            continue;
        if (!after.textOf(*card).empty())
            return m_banner->showMessage(Tone::Bad,
                                         worded(msg("CardChecks", "“%1” is given twice.").arg(after.customName)));
        rows.push_back({card, 0, {{before, {}}, {after, before.textOf(*card)}}});
    }
    commit(rows);
}

void GridPage::replaceIn(const QItemSelection& cells) {
    rewrite(cells, [this](const QModelIndex& cell) {
        const QString text = cell.data(Qt::EditRole).toString();
        return m_replace->matches(text) ? std::optional(m_replace->replaced(text)) : std::nullopt;
    });
}

} // namespace orbat
