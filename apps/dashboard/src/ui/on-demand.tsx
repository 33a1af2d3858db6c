import type { ComponentType, ReactNode } from 'react';
import { useDownload, type Download } from '../api/download';
import { ErrorNotice, Loaded } from './notice';

/**
 * A component of a module that is downloaded when one of its components is first shown. With `what`, such as "the
 * notes", it says that it is loading. Without, it takes up no room unless it fails.
 */
export function onDemand<Module, Name extends keyof Module>(
  from: Download<Module>,
  name: Name,
  what?: string,
): Module[Name] {
  return function OnDemand(props: object): ReactNode {
    const reading = useDownload(from);
    const shown = (module: Module): ReactNode => {
      const Part = module[name] as ComponentType;
      return <Part {...props} />;
    };
    if (what) return <Loaded {...{ reading, what }}>{shown}</Loaded>;
    return reading.data ? shown(reading.data) : <ErrorNotice error={reading.error} />;
  } as Module[Name];
}
