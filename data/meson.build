data_dir = get_option('datadir')

examples = files(
  'examples/floor-plan.gridsmith',
  'examples/lecture-halls.gridsmith',
  'examples/meet-the-cameras.gridsmith',
  'examples/meet-the-groups.gridsmith',
  'examples/tricky-offices.gridsmith',
)
install_data(examples, install_dir: data_dir / meson.project_name() / 'examples')
