import { Suspense, type ReactNode } from 'react';
import { CoursePage } from '../../../shell/learn/course-page';
import { readCourses } from '../../../shell/learn/courses';
import { Loading } from '../../../ui/notice';

export const dynamicParams = false;

export function generateStaticParams(): { game: string }[] {
  return readCourses().map(({ game }) => ({ game }));
}

export default async function Course({ params }: { params: Promise<{ game: string }> }): Promise<ReactNode> {
  const { game } = await params;
  const course = readCourses().find((each) => each.game === game);
  return (
    <Suspense fallback={<Loading what="the lesson" />}>{course && <CoursePage course={course} />}</Suspense>
  );
}
