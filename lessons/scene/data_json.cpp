#include "lessons/scene/data_json.h"

#include <QJsonArray>

#include "lessons/data/data_table.h"
#include "lessons/scene/body_json.h"
#include "lessons/scene/overlay_json.h"
#include "lessons/text/limits.h"

namespace rebond {
namespace {

constexpr double largestMeasured = 1e120;

double readMeasured(const JsonNode& node, Interval allowed = {-largestMeasured, largestMeasured}) {
  return node.read([&](const QJsonValue& json) { return readNumber(json, allowed); });
}

Channel readChannel(Measurand measurand, const JsonNode& node) {
  if (const qsizetype count = node.json().toArray().size(); count < 1 || count > limits::measuredRows)
    node.fail(DataText::tr("Give from 1 to %L1 pairs of a time and a value.").arg(limits::measuredRows));
  Channel channel{measurand};
  for (const JsonNode& item : node.items()) {
    const Vec2 point = readPoint(item, largestMeasured);
    if (!channel.points.empty() && point.x <= channel.points.back().x)
      item.fail(DataText::tr("List the measurements by rising time."));
    channel.points.push_back(point);
  }
  return channel;
}

Calibration readCalibration(const JsonNode& node) {
  Calibration calibration;
  if (const auto origin = node.find("origin")) {
    for (const auto& member : origin->members())
      calibration.origin.at(member.second.read(
          [&](const QJsonValue&) { return coordinateNamed(member.first); })) = readMeasured(member.second);
  }
  if (const auto flipped = node.find("flip")) {
    for (const JsonNode& item : flipped->items())
      calibration.isFlipped.at(
          item.read([](const QJsonValue& json) { return coordinateNamed(json.toString()); })) = true;
  }
  if (const auto pixel = node.find("pixel"))
    calibration.metresPerUnit = readMeasured(*pixel, limits::pixelSize);
  if (const auto from = node.find("from"))
    calibration.kept.min = readMeasured(*from);
  if (const auto to = node.find("to"))
    calibration.kept.max = readMeasured(*to);
  return calibration;
}

Fit readFit(const JsonNode& node) {
  node.allowOnly({"rms", "parameters"});
  Fit fit{{}, readMeasured(node.require("rms"))};
  for (const JsonNode& item : node.require("parameters").items()) {
    item.allowOnly({"id", "value", "uncertainty"});
    fit.estimates.push_back({item.require("id").text().toStdString(), readMeasured(item.require("value")),
                             readMeasured(item.require("uncertainty"), {0, largestMeasured})});
  }
  return fit;
}

QJsonObject estimateToJson(const Estimate& estimate) {
  return {{"value", estimate.value}, {"uncertainty", estimate.uncertainty}};
}

}  // namespace

qsizetype coordinateNamed(const QString& name) {
  const QStringList names = measurandIds().first(Calibration().origin.size());
  const qsizetype index = names.indexOf(name.trimmed().toLower());
  if (index < 0)
    throw InputError(DataText::tr("Unknown coordinate %1.").arg(quoted(name)) + ' ' +
                     suggestion(name, names));
  return index;
}

const Measuring& measuringOf(const LabSpec& lab) {
  if (!lab.measuring)
    throw InputError(DataText::tr("This lab takes no measurements. The lab “integrators” does."));
  return *lab.measuring;
}

Measurements readMeasurements(const JsonNode& node, const LabSpec& lab) {
  node.read([&](const QJsonValue&) { measuringOf(lab); });
  node.allowOnly(QStringList{"name", "origin", "flip", "pixel", "from", "to", "fit"} + measurandIds());
  Channels channels;
  for (qsizetype i = 0; i < measurandIds().size(); ++i) {
    if (const auto points = node.find(measurandIds()[i]))
      channels.push_back(readChannel(static_cast<Measurand>(i), *points));
  }
  Measurements measurements{readSeriesName(node.require("name")),
                            std::make_shared<const Channels>(std::move(channels)), readCalibration(node)};
  if (measurements.calibrated().empty())
    node.fail(DataText::tr("No measurement is left in this stretch of time."));
  if (const auto fit = node.find("fit"))
    measurements.fit = readFit(*fit);
  return measurements;
}

QJsonObject estimatesToJson(const Fit& fit) {
  QJsonObject json;
  for (const Estimate& estimate : fit.estimates)
    json[estimate.parameter.c_str()] = estimateToJson(estimate);
  return json;
}

QJsonObject measurementsToJson(const Measurements& measurements) {
  QJsonObject json{{"name", measurements.name}};
  for (const auto& [measurand, points] : *measurements.asRead) {
    QJsonArray list;
    std::ranges::transform(points, std::back_inserter(list), pointToJson);
    json[idOf(measurand)] = list;
  }
  const Calibration& calibration = measurements.calibration;
  QJsonObject origin;
  QJsonArray flipped;
  for (std::size_t i = 0; i < calibration.origin.size(); ++i) {
    if (calibration.origin.at(i) != 0)
      origin[idOf(static_cast<Measurand>(i))] = calibration.origin.at(i);
    if (calibration.isFlipped.at(i))
      flipped << idOf(static_cast<Measurand>(i));
  }
  const auto add = [&](const char* key, bool isNeeded, const QJsonValue& value) {
    if (isNeeded)
      json[key] = value;
  };
  add("origin", !origin.isEmpty(), origin);
  add("flip", !flipped.isEmpty(), flipped);
  add("pixel", calibration.metresPerUnit != 1, calibration.metresPerUnit);
  add("from", std::isfinite(calibration.kept.min), calibration.kept.min);
  add("to", std::isfinite(calibration.kept.max), calibration.kept.max);
  if (const std::optional<Fit>& fit = measurements.fit) {
    QJsonArray estimates;
    for (const Estimate& estimate : fit->estimates) {
      QJsonObject one = estimateToJson(estimate);
      one["id"] = estimate.parameter.c_str();
      estimates << one;
    }
    json["fit"] = QJsonObject{{"rms", fit->rms}, {"parameters", estimates}};
  }
  return json;
}

}  // namespace rebond
