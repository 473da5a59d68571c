#pragma once

#include "app/export/job.h"
#include "lessons/text/files.h"

// Exports of several moments. The picture holds still from one to the next. These throw InputError.

namespace rebond {

std::vector<Moment> stepMoments(const ExportJob& job);
/// Each has a caption: a step's number and words, or else the time.
std::vector<Subject> heldStill(const ExportJob& job, std::vector<Moment> moments, bool areSteps);
/// Each step of the algorithm at the job's tick, with its caption.
std::vector<Artwork> stepFigures(const ExportJob& job);
/// The same, numbered, on one page. Each is half as wide as the job's figure.
Artwork stepSheet(const ExportJob& job);
/// The same on A4 pages, six to a page.
std::vector<Artwork> stepPages(const ExportJob& job);
/// A run in real time, up to the job's moment. Or else the algorithm's steps.
void writeGif(const ExportJob& job, const ByteSink& sink);

}  // namespace rebond
