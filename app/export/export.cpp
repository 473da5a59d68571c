#include "app/export/export.h"

#include <QCoreApplication>
#include <QFileInfo>

#include "app/export/csv.h"
#include "app/export/sequence.h"
#include "lessons/text/input_error.h"
#include "views/labs/registry.h"
#include "views/run/kept_runs.h"

namespace rebond {
namespace {

struct ExportText {
  Q_DECLARE_TR_FUNCTIONS(ExportText)
};

bool isStillPicture(Format format) {
  return !isData(format) && format != Format::Gif;
}

QByteArray encoded(const Artwork& artwork, Format format, int dpi) {
  switch (format) {
    case Format::Pdf: return toPdf({&artwork, 1});
    case Format::Svg: return toSvg(artwork);
    case Format::Tex: return toTex({&artwork, 1});
    default: return toPng(artwork, dpi);
  }
}

QString numberedPath(const QString& path, std::size_t number, std::size_t count) {
  const int digits = std::max(2, static_cast<int>(QString::number(count).size()));
  return withNameEnding(path, QString("%1").arg(number, digits, 10, QChar('0')));
}

QStringList filesOfOne(const ExportJob& job, const QString& path) {
  const Format format = formatOfFile(path);
  const bool isPaged = job.steps == Sequencing::Pages && format != Format::Pdf;
  if ((job.steps != Sequencing::Files && !isPaged) || !isStillPicture(format))
    return {path};
  QStringList paths;
  for (const std::size_t count = isPaged ? stepPages(job).size() : stepMoments(job).size();
       std::cmp_less(paths.size(), count);)
    paths << numberedPath(path, paths.size() + 1, count);
  return paths;
}

ExportJob solutionOf(ExportJob job) {
  job.figure.withholding = {};
  return job;
}

QString solutionPath(const QString& path) {
  return withNameEnding(path, "solution");
}

ScriptRequest requestOf(const ExportJob& job, const LabSpec& lab) {
  constexpr std::size_t mostPoints = 600;
  ScriptRequest request{job.figure.views.first(), job.figure.title};
  if (job.saved.kept.empty() && !job.saved.data)
    return request;
  if (!job.saved.kept.empty())
    request.runName = shownRuns(job.saved, lab).front().name;
  const QString view = request.view == "scene"
                           ? std::ranges::find(lab.views, ViewSpec::Kind::Chart, &ViewSpec::kind)->id
                           : request.view;
  for (const Chart& chart : job.frameAt(finalMoment, view).charts) {
    for (const Series& series : chart.plot.series) {
      if (chart.view != view || (series.run == 0 && !series.inFull))
        continue;
      const std::vector<Vec2>& all = *series.points;
      std::vector<Vec2>& points =
          request.curves.emplace_back(ScriptRequest::Curve{series.name.text, {}, series.isLine()}).points;
      for (std::size_t i = 0, count = std::min(all.size(), mostPoints); i < count; ++i)
        points.push_back(all[i * (all.size() - 1) / std::max<std::size_t>(count - 1, 1)]);
    }
  }
  return request;
}

QByteArray scriptOf(const ExportJob& job) {
  const LabSpec& lab = specOf(job.saved.scene);
  if (lab.script)
    return lab.script(job.saved.scene, requestOf(job, lab)).toUtf8();
  QStringList able;
  for (const LabSpec& other : labSpecs()) {
    if (other.script)
      able << QString::fromStdString(other.id);
  }
  throw InputError(ExportText::tr("This lab has no Python script. These have one: %1.").arg(able.join(", ")));
}

}  // namespace

QStringList formatNames() {
  return {"pdf", "svg", "png", "csv", "tex", "gif", "py"};
}

Format formatOfFile(const QString& path) {
  const QString extension = QFileInfo(path).suffix().toLower();
  if (!formatNames().contains(extension))
    throw InputError(ExportText::tr("The extension %1 names no format that Rebond writes. Use one of: %2.")
                         .arg(quoted('.' + extension), formatNames().join(", ")),
                     path);
  return static_cast<Format>(formatNames().indexOf(extension));
}

QString withNameEnding(const QString& path, const QString& ending) {
  return QString(path).insert(std::max<qsizetype>(0, path.lastIndexOf('.')), '-' + ending);
}

auto pagesOf(const ExportJob& job) -> std::vector<Artwork> {
  if (job.steps == Sequencing::Pages)
    return stepPages(job);
  if (job.steps == Sequencing::Sheet)
    return {stepSheet(job)};
  Subject subject = job.subjectAt(job.moment());
  subject.showsCaption = job.steps != Sequencing::One && !job.figure.withholding.answers;
  return {job.artworkOf(std::move(subject), job.moment())};
}

void exportTo(const ExportJob& job, Format format, const ByteSink& sink) {
  const LanguageScope language(job.figure.language);
  if (job.steps == Sequencing::Overlays && format == Format::Tex)
    sink(toTex(stepFigures(job)));
  else if (format == Format::Pdf)
    sink(toPdf(pagesOf(job)));
  else if (isStillPicture(format))
    sink(encoded(pagesOf(job).front(), format, job.figure.dpi));
  else if (format == Format::Csv)
    writeCsv(job, sink);
  else if (format == Format::Gif)
    writeGif(job, sink);
  else
    sink(scriptOf(job));
}

QStringList filesOf(const ExportJob& job, const QString& path) {
  const QStringList own = filesOfOne(job, path);
  return job.addsSolution ? own + filesOfOne(solutionOf(job), solutionPath(path)) : own;
}

void exportFile(const ExportJob& job, const QString& path) {
  const Format format = formatOfFile(path);
  const LanguageScope language(job.figure.language);
  QStringList paths;
  std::vector<std::function<void(const ByteSink&)>> writers;
  const auto add = [&](const ExportJob& one, const QString& name) {
    const QStringList names = filesOfOne(one, name);
    paths << names;
    if (names.first() == name) {
      writers.emplace_back([=](const ByteSink& sink) { exportTo(one, format, sink); });
      return;
    }
    for (const Artwork& figure : one.steps == Sequencing::Pages ? stepPages(one) : stepFigures(one))
      writers.emplace_back(
          [=, dpi = one.figure.dpi](const ByteSink& sink) { sink(encoded(figure, format, dpi)); });
  };
  add(job, path);
  if (job.addsSolution)
    add(solutionOf(job), solutionPath(path));
  if (paths.size() == 1)
    return writeFile(paths.first(), writers.front());
  writeFiles(paths, [&](qsizetype i, const ByteSink& sink) {
    job.progress(static_cast<double>(i) / static_cast<double>(paths.size()));
    writers[i](sink);
  });
}

}  // namespace rebond
