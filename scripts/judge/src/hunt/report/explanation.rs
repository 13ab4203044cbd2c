//! What the boundary generator took a validator's reads for, and what it made of each shape.

use crate::error::Result;
use crate::hunt::helpers::runner::{indented, HelperRunner};
use crate::hunt::inputs::generator::Printed;
use crate::hunt::inputs::request::Request;
use crate::hunt::inputs::sources::InputSources;
use crate::hunt::Plan;
use crate::report::terminal::Message;
use crate::text::data::Data;
use crate::text::units::describe_size;
use crate::text::visible;
use crate::workspace::context::Context;
use crate::workspace::problem::Problem;

const LONGEST_EXPLANATION: u64 = 64 * 1024;

pub fn explain_boundary(context: &Context, problem: &Problem, plan: Plan) -> Result<Vec<Message>> {
    let runner = HelperRunner::new(context, problem, plan);
    let boundary = InputSources::gather(problem, &runner)?.boundary.ok_or_else(|| {
        format!("{} has no boundary inputs: those need a linked validator", problem.name)
    })?;
    let no_input = Data::Memory(Vec::new());
    let survey =
        runner.succeed(&boundary.helper, &["explain".into()], &no_input, &runner.generous_limits());
    let reads = survey.map_err(|error| error.message)?.stdout.start(LONGEST_EXPLANATION)?;
    let mut text =
        format!("{} reads:{}", boundary.helper.file.title(), indented(visible::lines(&reads)));
    for &request in &boundary.large_requests {
        let Request::Shape(shape) = request else { continue };
        text += &match boundary.print(request, &runner) {
            Ok(Printed { input, stderr }) => {
                let made = match (input.size()?, input.path()) {
                    (0, _) | (_, None) => "no input".to_string(),
                    (size, Some(path)) => {
                        format!("{} in {}", describe_size(size), context.task.paths.shown(path))
                    }
                };
                format!("\n{shape}: {made}{}", indented(visible::lines(&stderr)))
            }
            Err(error) => format!("\n{shape}: {}", error.message),
        };
    }
    Ok(vec![Message::Text(text)])
}
