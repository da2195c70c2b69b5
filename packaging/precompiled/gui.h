#pragma once

// What most units of `database`, the painter and the command line include.

#include "database/store/library.h"
#include "packaging/precompiled/core.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocale>
#include <QPainter>
#include <QRegularExpression>
