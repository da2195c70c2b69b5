#pragma once

#include "app/desktop/cards/form/field_editor.h"
#include "app/desktop/cards/form/inputs.h"
#include "app/desktop/widgets/labels.h"

#include <QFrame>
#include <QHBoxLayout>
#include <QToolButton>

namespace orbat {

/// Edits a list with one panel an item, which can be added, removed and moved up.
/// A `Row` is a widget with `Item item() const`, made from its parent and a function to call on an edit.
template <class Item, class Row>
class ListEditor : public FieldEditor {
protected:
    ListEditor(const QString& addText, std::size_t most) : m_most(most) {
        m_column->setContentsMargins({});
        m_column->setSpacing(4);
        m_add = makeIconButton("add", addText, this, [this] {
            m_items.push_back(newItem());
            showAndAnnounce();
            m_panels[m_items.size() - 1].row->setFocus();
        });
        m_add->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        m_column->addWidget(m_add, 0, Qt::AlignLeft);
    }

    [[nodiscard]] virtual Item newItem() const { return {}; }
    /// May adjust the item to what is allowed.
    virtual void showItem(Row& row, Item& item) = 0;

    void showItems() {
        while (m_panels.size() < m_items.size())
            addPanel();
        for (std::size_t i = 0; i < m_panels.size(); ++i) {
            if (i < m_items.size())
                showItem(*m_panels[i].row, m_items[i]);
            m_panels[i].frame->setVisible(i < m_items.size());
        }
        m_add->setEnabled(m_items.size() < m_most);
    }

    std::vector<Item> m_items;

private:
    struct Panel {
        QFrame* frame;
        Row* row;
    };

    void showAndAnnounce() {
        showItems();
        Q_EMIT edited();
    }

    void addPanel() {
        const std::size_t index = m_panels.size();
        auto* frame = new QFrame(this);
        makePanel(frame);
        auto* row = new Row(frame, [this, index] {
            m_items[index] = m_panels[index].row->item();
            showAndAnnounce();
        });
        auto* buttons = new QBoxLayout(Row::tall ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
        buttons->setSpacing(0);
        buttons->addWidget(makeIconButton("close", FieldEditor::tr("Remove"), frame, [this, index] {
            m_items.erase(m_items.begin() + static_cast<std::ptrdiff_t>(index));
            showAndAnnounce();
            m_add->setFocus();
        }));
        if (Row::tall && index > 0) {
            buttons->addWidget(makeIconButton("up", FieldEditor::tr("Move up"), frame, [this, index] {
                std::swap(m_items[index], m_items[index - 1]);
                showAndAnnounce();
            }));
        }
        if (Row::tall)
            buttons->addStretch();
        auto* layout = new QHBoxLayout(frame);
        layout->setContentsMargins(8, 4, 2, 6);
        layout->addWidget(row, 1);
        layout->addLayout(buttons);
        m_column->insertWidget(static_cast<int>(index), frame);
        m_panels.push_back({frame, row});
    }

    std::size_t m_most;
    QVBoxLayout* m_column = new QVBoxLayout(this);
    QToolButton* m_add = nullptr;
    std::vector<Panel> m_panels;
};

} // namespace orbat
