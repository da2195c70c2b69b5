#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QString>

namespace orbat {

class Progress;

/// The path of the Tesseract program; empty if it is not installed.
QString findTesseract();

/// The name that a picture of a card shows near its top; empty if none can be read. Fails if Tesseract does.
/// Blocks, so call it in a job.
Result<QString> readCardName(const QString& tesseract, const QByteArray& picture, const Progress& progress);

/// From Tesseract's table of words, the line with the tallest letters, without the numbers and marks around it.
QString nameInWordTable(const QString& table);

} // namespace orbat
